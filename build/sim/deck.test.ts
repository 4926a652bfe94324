import { join } from 'node:path';
import { execaNode } from 'execa';
import { expect, test } from 'vitest';

const sim = (flags) =>
  execaNode(join(import.meta.dirname, 'main.ts'), ['deck', ...flags.split(' ')], { reject: false });
const report = async (flags) => JSON.parse((await sim(`${flags} --json`)).stdout);

test('orders matter: of 100 fights idle wins at least 20, and the planner at least 25 more', async () => {
  const idle = await report('--policy idle --count 100');
  const planner = await report('--policy planner --count 100');
  expect(Object.keys(idle.groups)).toEqual(['clear', 'defend', 'loot', 'rescue', 'sabotage']);
  expect(idle.unfinished + planner.unfinished).toBe(0);
  expect(idle.wins).toBeGreaterThanOrEqual(20);
  expect(planner.wins).toBeGreaterThanOrEqual(idle.wins + 25);
});

test('--reload gives the same hash', async () => {
  const { hash, steps } = await report('--count 3');
  const reloaded = await report('--count 3 --reload');
  expect(reloaded).toMatchObject({ hash, steps });
  expect(reloaded.reloads).toBeGreaterThan(steps / 60 - 3);
});

test('the load test plays the given ticks, in contact from the start', async () => {
  const { steps, hits } = await report('--fighters 200 --ticks 60');
  expect(steps).toBe(60);
  expect(hits).toBeGreaterThan(50);
});

test.for(['many', '20001'])('--fighters %s is refused, naming the limit', async (count) => {
  expect(await sim(`--fighters ${count}`)).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('from 2 to 20000'),
  });
});
