import { join } from 'node:path';
import { execaNode } from 'execa';
import { expect, test } from 'vitest';
import { ALL_ENCOUNTERS } from '../../shared/content/battle/content.ts';

const sim = (...flags) =>
  execaNode(join(import.meta.dirname, 'main.ts'), ['battle', ...flags], { reject: false });
const report = async (...flags) => JSON.parse((await sim(...flags, '--json')).stdout);

test('--json prints totals that add up, over the encounters of every sector', async () => {
  const { groups, ...totals } = await report('--count', '60');
  expect(totals).toMatchObject({
    count: 60,
    unfinished: 0,
    reloads: 0,
    hash: expect.stringMatching(/^[\da-f]{16}$/),
  });
  expect(totals.wins + totals.losses).toBe(60);
  for (const field of ['steps', 'hits', 'ms']) expect(totals[field]).toBeGreaterThan(0);
  expect(ALL_ENCOUNTERS.all.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(groups)));
  expect(Object.keys(groups).length).toBeGreaterThan(20);
});

test.for(['random', 'greedy', 'planner'])('%s gives the same hash with --reload', async (policy) => {
  const flags = ['--policy', policy, '--count', policy === 'random' ? '20' : '2'];
  const [plain, reloaded] = await Promise.all([report(...flags), report(...flags, '--reload')]);
  expect(reloaded).toMatchObject({ hash: plain.hash, steps: plain.steps });
  expect(reloaded.reloads).toBeGreaterThanOrEqual(plain.steps);
});

test('the hash follows the seed, whatever its case and spaces', async () => {
  const [one, same, other] = await Promise.all(
    ['Orion', ' ORION ', 'Lyra'].map((seed) => report('--seed', seed)),
  );
  expect(same.hash).toBe(one.hash);
  expect(other.hash).not.toBe(one.hash);
});

test('without --json it prints a table', async () => {
  expect((await sim('--encounter', 'guardian')).stdout).toMatch(/wins.*The Guardian.*steps a second/s);
});

test.for([
  { flags: ['--cuont', '5'], error: "unknown option '--cuont'" },
  { flags: ['--count', '0'], error: 'whole number from 1' },
  { flags: ['--count', '1.5'], error: 'whole number from 1' },
  { flags: ['--policy', 'idle'], error: 'random, greedy, planner' },
  { flags: ['--encounter', 'nowhere'], error: 'toll-gate' },
  { flags: ['--seed'], error: 'argument missing' },
  { flags: ['--seed', '--json'], error: 'not a flag' },
  { flags: ['twice'], error: 'too many arguments' },
])('$flags gets a clear error', async ({ flags, error }) => {
  expect(await sim(...flags)).toMatchObject({
    exitCode: 1,
    stdout: '',
    stderr: expect.stringContaining(error),
  });
});
