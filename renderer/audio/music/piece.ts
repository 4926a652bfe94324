import type { Random } from '../../../shared/core/random.ts';
import type { InstrumentName } from './instruments.ts';
import type { Bar, Note } from './notation.ts';

/** Gives a part's notes for one bar. */
export type Figure = (bar: Bar, random: Random) => readonly Note[];

/** One line of the score. It picks an instrument and a figure afresh for each section. */
export interface Part {
  readonly instruments: readonly InstrumentName[];
  /** The first is the one that a piece opens with. */
  readonly figures: readonly Figure[];
  readonly gain: number;
  /** The danger, from 0 to 1, at which it starts to come in. With none, it always plays. */
  readonly from?: number;
}

export interface Piece {
  readonly beatsPerMinute: number;
  /** Each is a list of bars, as `readBar` takes them. The first is the main theme. */
  readonly sections: readonly (readonly string[])[];
  readonly parts: readonly Part[];
}
