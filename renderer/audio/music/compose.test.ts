import { describe, expect, test } from 'vitest';
import { Random } from '../../../shared/core/random.ts';
import { isInKey } from '../synth/pitch.ts';
import { compose, presenceOf } from './compose.ts';
import { sampleFor } from './instruments.ts';
import { BEATS_IN_A_BAR, readBar } from './notation.ts';
import { PIECES } from './pieces/index.ts';

test('a bar is read as a chord and its notes', () => {
  expect(readBar('Gm: G4 _ . Bb4')).toEqual({
    chord: [7, 10, 2],
    tune: [
      { beat: 0, beats: 2, pitch: 67 },
      { beat: 3, beats: 1, pitch: 70 },
    ],
  });
  expect(() => readBar('Gm: H4')).toThrow('H4 is not a note.');
});

describe.each(Object.entries(PIECES))('an hour of the %s music', (name, piece) => {
  const bars = compose(piece, Random.seeded(name, 'test'))
    .take((60 * piece.beatsPerMinute) / BEATS_IN_A_BAR)
    .toArray();
  const notes = bars.flat();

  test('stays in key', () => {
    expect(notes.filter(({ pitch }) => !isInKey(pitch))).toEqual([]);
  });

  test('stays within reach of its samples', () => {
    const rates = new Set(notes.map(({ instrument, pitch }) => sampleFor(instrument, pitch).rate));
    expect(Math.min(...rates)).toBeGreaterThan(0.6);
    expect(Math.max(...rates)).toBeLessThan(1.6);
  });

  test('has a tune that meets its chord on every downbeat', () => {
    const clashes = piece.sections.flat().filter((text) => {
      const { chord, tune } = readBar(text);
      return tune.some(({ beat, pitch }) => beat === 0 && !chord.includes(pitch % 12));
    });
    expect(clashes).toEqual([]);
  });

  test('seldom plays eight bars the same way twice, even at its calmest', () => {
    const passages = Array.from({ length: Math.floor(bars.length / 8) }, (_, index) =>
      bars
        .slice(index * 8, index * 8 + 8)
        .flat()
        .filter(({ part }) => presenceOf(part, 0) > 0)
        .map(({ instrument, beat, pitch }) => `${instrument} ${beat} ${pitch}`)
        .join(),
    );
    expect(new Set(passages).size / passages.length).toBeGreaterThan(0.6);
  });
});

test.each(['map', 'battle', 'deck', 'boss'] as const)('the %s music gains parts as danger rises', (name) => {
  const [calm, tense, dire] = [0, 0.5, 1].map(
    (danger) => PIECES[name].parts.filter((part) => presenceOf(part, danger) > 0).length,
  );
  expect(calm).toBeGreaterThanOrEqual(3);
  expect(tense).toBeGreaterThan(calm!);
  expect(dire).toBeGreaterThan(tense!);
});
