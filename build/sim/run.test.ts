import { join } from 'node:path';
import { execaNode } from 'execa';
import { expect, test } from 'vitest';

const sim = (...flags) =>
  execaNode(join(import.meta.dirname, 'main.ts'), ['run', ...flags], { reject: false });
const report = async (...flags) => JSON.parse((await sim(...flags, '--json')).stdout);

test('runs end, and give the same hash with --reload, whatever the seed’s case and spaces', async () => {
  const [plain, reloaded] = await Promise.all([
    report('--count', '6', '--seed', 'Orion'),
    report('--count', '6', '--seed', ' ORION ', '--reload'),
  ]);
  expect(plain).toMatchObject({ count: 6, unfinished: 0, reloads: 0 });
  expect(plain.wins + plain.losses).toBe(6);
  expect(reloaded).toMatchObject({ hash: plain.hash, steps: plain.steps });
  expect(reloaded.reloads).toBeGreaterThan(0);
});

test('without --json it prints a table of the rocket that was asked for', async () => {
  expect((await sim('--rocket', 'anvil', '--difficulty', 'hard')).stdout).toMatch(
    /wins.*Anvil.*steps a second/s,
  );
});

test('--school changes what is found', async () => {
  const flags = ['--policy', 'greedy', '--school'];
  const [one, other] = await Promise.all([report(...flags, 'burn'), report(...flags, 'shields')]);
  expect(one.unfinished + other.unfinished).toBe(0);
  expect(one.hash).not.toBe(other.hash);
});

test('an unknown difficulty gets a clear error', async () => {
  expect(await sim('--difficulty', 'cosy')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('easy, normal, hard'),
  });
});
