// A sound as plain data. Times are in seconds.

export const SAMPLE_RATE = 48_000;

/** A steady frequency, or one that glides evenly in pitch for as long as its layer lasts. */
export type Sweep = number | readonly [from: number, to: number];
export type Wave = 'sine' | 'triangle' | 'saw' | 'square';
export type Pass = 'low' | 'band' | 'high';

interface Wobble {
  readonly hz: number;
  /** As a share of the pitch, or of the level. */
  readonly depth: number;
}

export interface Shape {
  readonly at?: number;
  readonly attack?: number;
  readonly hold?: number;
  readonly gain?: number;
  readonly filter?: { readonly pass: Pass; readonly hz: Sweep; readonly q?: number };
  /** Bends a sine's phase with a second sine, less and less as it dies away. Odd ratios sound like metal. */
  readonly ring?: { readonly ratio: number; readonly depth: number };
  readonly vibrato?: Wobble;
  readonly tremolo?: Wobble;
}

/** One oscillator, through one filter and one envelope. */
export interface Layer extends Shape {
  readonly wave: Wave | 'noise';
  readonly hz: Sweep;
  readonly decay: number;
}

/** The loudness that a patch is brought to, in decibels below full scale, by how much it matters. */
export const LEVELS = { faint: -32, quiet: -26, plain: -21, strong: -18, moment: -16 } as const;

export interface Patch {
  readonly level: keyof typeof LEVELS;
  readonly layers: readonly Layer[];
}

export function patch(level: Patch['level'], ...layers: (Layer | readonly Layer[])[]): Patch {
  return { level, layers: layers.flat() };
}
