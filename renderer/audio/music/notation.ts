import { pitchOf } from '../synth/pitch.ts';

export const BEATS_IN_A_BAR = 4;

/** Times are in beats, from the start of the bar. */
export interface Note {
  readonly beat: number;
  readonly beats: number;
  readonly pitch: number;
}

/** A triad's pitch classes, from the root up. */
export type Chord = readonly [root: number, third: number, fifth: number];

export interface Bar {
  readonly chord: Chord;
  readonly tune: readonly Note[];
}

/** One bar in equal steps, between spaces. `_` holds the note before, `.` rests, and all else is a note. */
export function readSteps(text: string, pitchFor: (step: string) => number): Note[] {
  const steps = text.split(' ');
  const length = BEATS_IN_A_BAR / steps.length;
  return steps.flatMap((step, index) => {
    if (step === '_' || step === '.') return [];
    let end = index + 1;
    while (steps[end] === '_') end++;
    return { beat: index * length, beats: (end - index) * length, pitch: pitchFor(step) };
  });
}

/** A chord and the tune over it, as in `Dm: D4 _ A4 .`. */
export function readBar(text: string): Bar {
  const [, letter, minor, tune] = /^([A-G]b?)(m?): (.+)$/.exec(text) ?? [];
  if (!tune) throw new Error(`"${text}" is not a bar.`);
  const root = pitchOf(`${letter}4`) % 12;
  return { chord: [root, (root + (minor ? 3 : 4)) % 12, (root + 7) % 12], tune: readSteps(tune, pitchOf) };
}

/** Climbs through the chord's notes, of which the first is number 0 and no lower than `floor`. */
export function chordTone(chord: Chord, floor: number, number: number): number {
  let pitch = floor - 1;
  for (let found = -1; found < number;) if (chord.includes(++pitch % 12)) found++;
  return pitch;
}
