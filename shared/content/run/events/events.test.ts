import { describe, expect, test } from 'vitest';
import { sum } from '../../../core/lists.ts';
import { CLASSES } from '../../deck/officers.ts';
import { RUN_CONTENT } from '../content.ts';
import { EVENTS } from './index.ts';

function wordsIn(text: string): number {
  return text.split(' ').length;
}

describe.each(EVENTS)('$title', ({ story, choices }) => {
  const outcomes = choices.flatMap((choice) => choice.outcomes);

  test('fits on the screen', () => {
    expect(wordsIn(story)).toBeLessThanOrEqual(45);
    expect(choices.length).toBeLessThanOrEqual(4);
    expect(outcomes.filter((outcome) => wordsIn(outcome.story) > 25)).toEqual([]);
  });

  test('leaves a choice to a crew with nothing', () => {
    expect(choices.some(({ needs, cost }) => !needs && !cost)).toBe(true);
  });

  test('shows odds that add up', () => {
    for (const choice of choices) expect(sum(choice.outcomes, ({ percent = 100 }) => percent)).toBe(100);
  });

  test('takes an officer only by a gamble', () => {
    const certain = outcomes.filter(({ percent = 100 }) => percent === 100);
    expect(certain.flatMap(({ changes }) => changes.map(({ kind }) => kind))).not.toContain('loseOfficer');
  });
});

test('every class and every drone opens at least two choices', () => {
  const openers = EVENTS.flatMap(({ choices }) => choices.flatMap(({ needs = {} }) => Object.values(needs)));
  const cast = [...CLASSES.map(({ key }) => key), ...RUN_CONTENT.finds.drones];
  expect(cast.filter((key) => openers.filter((opener) => opener === key).length < 2)).toEqual([]);
});
