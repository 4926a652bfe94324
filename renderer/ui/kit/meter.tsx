import type { JSX } from 'preact';
import './meter.css';

interface MeterProps {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  /** What the value would become, shown in a pale band. */
  readonly next?: number | undefined;
  /** How much of what is left stands to be lost, shown hatched. */
  readonly endangered?: number;
}

/** A slanted, segmented bar, in the colour of `--tone`. */
export function Meter({ label, value, max, next = value, endangered = 0 }: MeterProps): JSX.Element {
  const share = (amount: number): string => `${(100 * Math.max(0, amount)) / max}%`;
  const kept = Math.min(value, next);
  return (
    <div class="meter" role="meter" aria-label={label} aria-valuenow={value} aria-valuemax={max}>
      <i class="changing" style={{ width: share(Math.max(value, next)) }} />
      <i class="endangered" style={{ width: share(kept) }} />
      <i class="safe" style={{ width: share(Math.min(kept, next - endangered)) }} />
    </div>
  );
}
