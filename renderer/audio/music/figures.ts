// Accompaniments. In a pattern, a number picks a note of the chord, counting up from 0.
import { UNPITCHED } from './instruments.ts';
import { BEATS_IN_A_BAR, chordTone, readSteps } from './notation.ts';
import type { Figure } from './piece.ts';

const FLOORS = { bass: 34, pad: 53, arpeggio: 57 } as const;

export const silence: Figure = () => [];

/** The chord, always within the same octave, so that each voice moves as little as it can. */
export const heldChord: Figure = ({ chord }) =>
  chord.map((_, voice) => ({ beat: 0, beats: BEATS_IN_A_BAR, pitch: chordTone(chord, FLOORS.pad, voice) }));

export function arpeggios(...patterns: string[]): Figure[] {
  return patterns.map(
    (pattern) =>
      ({ chord }) =>
        readSteps(pattern, (step) => chordTone(chord, FLOORS.arpeggio, Number(step))),
  );
}

/** Here 0 is always the root, so 2 is the fifth and 3 the octave. */
export function bassLines(...patterns: string[]): Figure[] {
  return patterns.map((pattern) => ({ chord }) => {
    const root = FLOORS.bass + ((chord[0] - (FLOORS.bass % 12) + 12) % 12);
    return readSteps(pattern, (step) => chordTone(chord, root, Number(step)));
  });
}

/** One character a step: `x` is a stroke, and `?` is one in some bars. */
export function rhythms(...patterns: string[]): Figure[] {
  return patterns.map((pattern) => (_, random) => {
    const steps = pattern.split('').map((step) => (step === '?' ? random.pick(['x', '.', '.']) : step));
    return readSteps(steps.join(' '), () => UNPITCHED);
  });
}
