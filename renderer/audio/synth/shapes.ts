// The parts that patches are built from.
import type { Layer, Pass, Shape, Sweep, Wave } from './patch.ts';
import { hertzOf } from './pitch.ts';

export function tone(wave: Wave, hz: Sweep, decay: number, shape: Shape = {}): Layer {
  return { wave, hz, decay, ...shape };
}

export function noise(pass: Pass, hz: Sweep, decay: number, shape: Shape & { q?: number } = {}): Layer {
  const { q, ...rest } = shape;
  return { wave: 'noise', hz: 0, decay, filter: { pass, hz, q }, ...rest };
}

export function lowPass(hz: Sweep, q?: number): Shape {
  return { filter: { pass: 'low', hz, q } };
}

/** The falling sine that gives a blow its weight. */
export function thump(hz: number, decay: number, shape: Shape = {}): Layer {
  return tone('sine', [hz, hz / 3.5], decay, shape);
}

/** Struck metal. */
export function clang(hz: Sweep, decay: number, shape: Shape = {}): Layer {
  return tone('sine', hz, decay, { ring: { ratio: 1.41, depth: 0.4 }, ...shape });
}

export function chime(hz: number, decay: number, shape: Shape = {}): Layer {
  return tone('sine', hz, decay, { ring: { ratio: 2, depth: 0.13 }, ...shape });
}

/** Two saws, a little out of tune with each other. */
export function brass(hz: number, decay: number, shape: Shape = {}): Layer[] {
  const body = { attack: 0.04, ...lowPass([hz * 3 + 700, hz * 1.5]), ...shape };
  return [
    tone('saw', hz * 0.998, decay, body),
    tone('saw', hz * 1.003, decay, { ...body, gain: (shape.gain ?? 1) / 2 }),
  ];
}

/** A crack, a roar that darkens, and a thump under both. */
export function explosion(length: number, { at = 0, gain = 1 }: Shape = {}): Layer[] {
  return [
    noise('band', [2200, 600], 0.12, { at, gain: gain * 0.9 }),
    noise('low', [1700, 110], length, { at, gain: gain * 3, tremolo: { hz: 19, depth: 0.3 } }),
    thump(140, length * 0.6, { at, gain: gain * 0.7 }),
  ];
}

/** Each group of layers comes `gap` seconds after the one before. */
function staggered(groups: readonly (Layer | readonly Layer[])[], gap: number): Layer[] {
  return groups.flatMap((group, index) =>
    [group].flat().map((layer) => ({ ...layer, at: (layer.at ?? 0) + index * gap })),
  );
}

export function repeated(times: number, gap: number, ...layers: Layer[]): Layer[] {
  return staggered(
    Array.from({ length: times }, () => layers),
    gap,
  );
}

/** Notes such as `D4 A4`, one after another, or as a chord if there is no gap. */
function phrase(notes: string, gap: number, voice: (hz: number) => Layer | Layer[]): Layer[] {
  return staggered(notes.split(' ').map(hertzOf).map(voice), gap);
}

export function chimes(notes: string, gap: number, decay: number, shape: Shape = {}): Layer[] {
  return phrase(notes, gap, (hz) => chime(hz, decay, shape));
}

export function horns(notes: string, gap: number, decay: number, shape: Shape = {}): Layer[] {
  return phrase(notes, gap, (hz) => brass(hz, decay, shape));
}

/** Short and plain, as from a console. */
export function beeps(notes: string, gap: number, shape: Shape = {}): Layer[] {
  return phrase(notes, gap, (hz) => tone('triangle', hz, 0.09, { hold: 0.015, ...shape }));
}
