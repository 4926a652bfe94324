// Ways to play a bar's tune, so that it seldom comes back the same.
import { isInKey } from '../synth/pitch.ts';
import { silence } from './figures.ts';
import { chordTone } from './notation.ts';
import type { Figure } from './piece.ts';

function stepInKey(pitch: number, direction: number): number {
  return pitch + direction * (isInKey(pitch + direction) ? 1 : 2);
}

const asWritten: Figure = ({ tune }) => tune;

/** Some long notes give their last half beat to a step that leads into the next. */
const ornamented: Figure = ({ tune }, random) =>
  tune.flatMap((note, index) => {
    const next = tune[index + 1];
    if (!next || note.beats < 1 || random.fraction() < 0.4) return note;
    const beats = note.beats - 0.5;
    const pitch = stepInKey(next.pitch, next.pitch > note.pitch ? -1 : 1);
    return [
      { ...note, beats },
      { beat: note.beat + beats, beats: 0.5, pitch },
    ];
  });

/** Only the notes on the strong beats. */
const outlined: Figure = ({ tune }) =>
  tune.filter(({ beat }) => beat % 2 === 0).map((note) => ({ ...note, beats: Math.max(2, note.beats) }));

/** A new line with the tune's rhythm and rough shape, out of the chord's notes. */
const improvised: Figure = ({ chord, tune }, random) =>
  tune.map((note) => ({ ...note, pitch: chordTone(chord, note.pitch - 2, random.integer(0, 1)) }));

/** A slow line under the tune, for a second player. */
export const harmonised: Figure = (bar, random) =>
  outlined(bar, random).map((note) => ({ ...note, pitch: chordTone(bar.chord, note.pitch - 7, 0) }));

/** The tune sits out one section in three, which rests the ear. */
export const TUNE: readonly Figure[] = [asWritten, ornamented, outlined, improvised, silence, silence];
