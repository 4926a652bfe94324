import { expect, test } from 'vitest';
import { seedWords } from './seed.ts';

test.each([
  ['Cinder Reach', '  cinder REACH\n'],
  ['café', 'CAFE\u0301'],
  ['straße', 'STRASSE'],
  ['οδος', 'ΟΔΟΣ'],
  ['abc123', 'ａｂｃ１２３\u00A0'],
])('%j and %j are one seed', (clean, typed) => {
  expect(seedWords(typed, 'fight')).toEqual(seedWords(clean, 'fight'));
});

test('other seeds and other streams differ', () => {
  const states = [seedWords('a', 'fight'), seedWords('b', 'fight'), seedWords('a', 'map')];
  expect(new Set(states.flat()).size).toBe(12);
});
