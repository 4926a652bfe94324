import type { JSX } from 'preact';
import './choice.css';

interface ChoiceProps<Value> {
  readonly label: string;
  readonly options: readonly (readonly [Value, string])[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** A row of slanted tabs, one of which is on. */
export function Choice<Value>({ label, options, value, onChange }: ChoiceProps<Value>): JSX.Element {
  return (
    <div class="choice row" role="group" aria-label={label}>
      {options.map(([option, name]) => (
        <button key={name} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {name}
        </button>
      ))}
    </div>
  );
}
