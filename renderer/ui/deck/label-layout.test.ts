import { expect, test } from 'vitest';
import { LABEL_HEIGHT, spreadLabels } from './label-layout.ts';

const liftsAt = (...places: number[]) =>
  spreadLabels(places.map((x) => ({ x, y: 100, text: 'Fleeing' }))).map(({ lift }) => lift);

test('labels that are apart stay where they are', () => {
  expect(liftsAt(0, 200)).toEqual([0, 0]);
});

test('labels in a huddle stack, and those that would stray too far are left out', () => {
  const row = LABEL_HEIGHT + 1;
  expect(liftsAt(0, 10, 20, 30)).toEqual([0, row, 2 * row]);
});
