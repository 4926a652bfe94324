import type { z } from '../../shared/zod.ts';

/** Takes a state through a save and back. */
export function throughJson<State>(schema: z.ZodType<State>): (state: State) => State {
  return (state) => schema.parse(JSON.parse(JSON.stringify(state)));
}
