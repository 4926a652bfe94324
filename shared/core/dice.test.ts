import { expect, test } from 'vitest';
import { everyBranch, seededDice } from './dice.ts';

const share = (count, passes) => Array.from({ length: count }, (_, i) => i).filter(passes).length / count;

test('the first roll is fair across neighbouring seeds', () => {
  expect(share(5000, (i) => seededDice(`${i}`, 'fight').roll([60, 40], [1, 1, 0]) === 1)).toBeCloseTo(0.4, 1);
});

test('neighbouring occasions are fair and independent', () => {
  const dice = seededDice('fair', 'fight');
  const heads = (...occasion) => dice.roll([1, 1], occasion) === 1;
  expect(share(100_000, (i) => heads(i, 3, 0))).toBeCloseTo(0.5, 2);
  expect(share(100_000, (i) => heads(i, 3, 0) && heads(i, 3, 1) && heads(i, 4, 0))).toBeCloseTo(0.125, 2);
});

test('a roll does not depend on the rolls before it', () => {
  const dice = seededDice('order', 'fight');
  const occasions = Array.from({ length: 50 }, (_, i) => [i]);
  const roll = (occasion) => dice.roll([1, 1, 1], occasion);
  expect(occasions.toReversed().map(roll).toReversed()).toEqual(occasions.map(roll));
});

test('every branch is played once, with its odds', () => {
  const branches = everyBranch((dice) =>
    dice.roll([3, 1], []) === 0 ? 'miss' : `hit ${dice.roll([1, 1], [])}`,
  );
  expect(branches).toEqual([
    { odds: 0.75, result: 'miss' },
    { odds: 0.125, result: 'hit 0' },
    { odds: 0.125, result: 'hit 1' },
  ]);
});
