import { join } from 'node:path';
import { execaNode } from 'execa';
import type { Report } from '../sim/series.ts';
import { PROJECT_DIR } from '../vite/paths.ts';

const GAMES = [
  'battle --count 3000',
  'battle --count 200 --reload',
  'battle --count 200 --policy greedy',
  'battle --count 30 --policy planner',
  'deck --count 40 --policy idle',
  'deck --count 20 --policy planner',
  'run --count 100',
  'run --count 12 --policy greedy',
  'run --count 4 --policy planner',
  'deck --fighters 500 --ticks 1200',
  'deck --fighters 2000 --ticks 1200',
  'deck --fighters 5000 --ticks 1200',
];

function brief(value: number): number {
  return Number(value.toPrecision(3));
}

/** Times the simulator through its command line. The hash shows that the work was done. */
export async function timeSimulator(seed: string): Promise<Record<string, object>> {
  const rows: Record<string, object> = {};
  for (const game of GAMES) {
    const flags = [...game.split(' '), '--seed', seed, '--json'];
    const { stdout } = await execaNode(join(PROJECT_DIR, 'build', 'sim', 'main.ts'), flags);
    const { steps, ms, count, hash } = JSON.parse(stdout) as Report;
    rows[game] = {
      'steps/s': brief((1000 * steps) / ms),
      'ms/step': brief(ms / steps),
      'ms/game': brief(ms / count),
      hash,
    };
  }
  return rows;
}
