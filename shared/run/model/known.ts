/** For a field that is known to have been filled in, such as by settling a change. */
export function known<Value>(value: Value | null | undefined): Value {
  if (value === undefined || value === null)
    throw new Error('The run is missing something that it should have drawn.');
  return value;
}
