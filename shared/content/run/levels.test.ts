import { expect, test } from 'vitest';
import { LEVELS } from './levels.ts';

const ladder = LEVELS.all.filter(({ after }) => after !== null);
const rulesOf = (level) => ({ ...level, key: '', name: '', text: '', after: null });

test('three difficulties are open at once, and a ladder of ten steps follows', () => {
  expect([LEVELS.all.length, ladder.length]).toEqual([13, 10]);
  expect(ladder.map(({ after }) => after)).toEqual(['normal', ...ladder.slice(0, -1).map(({ key }) => key)]);
});

test.for(ladder)('$name keeps the rules of the level below, and changes something', (level) => {
  const below = LEVELS.all[LEVELS.all.indexOf(level) - 1];
  expect(level.conditions).toEqual(expect.arrayContaining([...below.conditions]));
  expect(rulesOf(level)).not.toEqual(rulesOf(below));
});
