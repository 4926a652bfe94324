import { expect, test } from 'vitest';
import { playRun } from '../../bots/run/play.ts';
import { runPlayer } from '../../bots/run/policies.ts';
import { ACHIEVEMENTS } from './achievements.ts';
import { RUN_CONTENT as content } from './content.ts';

test('none is earned by doing nothing', () => {
  expect(ACHIEVEMENTS.filter(({ isEarnedBy }) => isEarnedBy({ deeds: {} }))).toEqual([]);
});

test('each is earned in some run of the first rocket', () => {
  const [{ key: rocket, drones }] = content.rockets.all;
  const player = runPlayer('greedy', content);
  const unearned = new Set(ACHIEVEMENTS);
  for (let game = 0; game < 20 && unearned.size > 0; game++) {
    const seed = String(game);
    const { record } = playRun({
      content,
      player,
      setup: { id: seed, seed, level: 'easy', rocket, drones },
    }).run;
    for (const achievement of unearned) if (achievement.isEarnedBy(record)) unearned.delete(achievement);
  }
  expect([...unearned]).toEqual([]);
});
