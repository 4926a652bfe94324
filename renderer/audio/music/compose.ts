import { itemAt } from '../../../shared/core/lists.ts';
import type { Random } from '../../../shared/core/random.ts';
import type { InstrumentName } from './instruments.ts';
import { readBar, type Note } from './notation.ts';
import type { Part, Piece } from './piece.ts';

/** How much more danger it takes to bring a part from silence to its full strength. */
const FADE_IN = 0.2;
const OFF_BEAT = 0.75;

export interface ScoredNote extends Note {
  readonly instrument: InstrumentName;
  readonly gain: number;
  readonly part: Part;
}

/** How much of a part is heard at this danger, from 0 to 1. */
export function presenceOf({ from = -FADE_IN }: Part, danger: number): number {
  return Math.min(1, Math.max(0, (danger - from) / FADE_IN));
}

/** Bar after bar, for ever: the sections in a changing order, each time arranged anew. */
export function* compose({ sections, parts }: Piece, random: Random): Generator<ScoredNote[], never> {
  let section = itemAt(sections, 0);
  for (let isOpening = true; ; isOpening = false) {
    const players = parts.map((part) => ({
      part,
      instrument: random.pick(part.instruments),
      figure: isOpening ? itemAt(part.figures, 0) : random.pick(part.figures),
    }));
    for (const bar of section.map(readBar))
      yield players.flatMap(({ part, instrument, figure }) =>
        figure(bar, random).map((note) => {
          const touch = (note.beat % 1 === 0 ? 1 : OFF_BEAT) * (1 - 0.15 * random.fraction());
          return { ...note, instrument, part, gain: part.gain * touch };
        }),
      );
    section = random.pick(sections.filter((other) => other !== section));
  }
}
