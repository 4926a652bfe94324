import type { JSX } from 'preact';
import './slider.css';

/** Elsewhere these move the focus, or are kept from repeating. Up and down still move it. */
const OWN_KEYS: ReadonlySet<string> = new Set(['ArrowLeft', 'ArrowRight', 'PageUp', 'PageDown']);

interface SliderProps {
  readonly label: string;
  readonly percent: number;
  readonly onChange: (percent: number) => void;
}

/** A slanted bar of twenty segments, from off to full. */
export function Slider({ label, percent, onChange }: SliderProps): JSX.Element {
  const reading = percent === 0 ? 'Off' : `${percent}%`;
  return (
    <div class="slider row" style={{ '--filled': `${percent}%` }}>
      <input
        type="range"
        min={0}
        max={100}
        step={5}
        value={percent}
        aria-label={label}
        aria-valuetext={reading}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
        onKeyDown={(event) => OWN_KEYS.has(event.code) && event.stopPropagation()}
      />
      <b aria-hidden="true">{reading}</b>
    </div>
  );
}
