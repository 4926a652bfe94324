import type { GameResult } from '../../shared/bots/result.ts';
import { fingerprint } from '../../shared/core/hash.ts';
import type { SimOptions } from './options.ts';

export interface Totals {
  count: number;
  wins: number;
  losses: number;
  unfinished: number;
  steps: number;
  hits: number;
  reloads: number;
  /** Time spent playing, without start-up or hashing. */
  ms: number;
}

export interface Report extends Totals {
  /** Covers every game's final state. */
  readonly hash: string;
  /** The same totals for each encounter or objective. */
  readonly groups: Readonly<Record<string, Totals>>;
}

export interface Game extends GameResult {
  readonly group: string;
}

const TALLIED_UNDER = { win: 'wins', loss: 'losses', unfinished: 'unfinished' } as const;

function noTotals(): Totals {
  return { count: 0, wins: 0, losses: 0, unfinished: 0, steps: 0, hits: 0, reloads: 0, ms: 0 };
}

export function playSeries({ seed, count }: SimOptions, play: (seed: string) => Game): Report {
  const all = noTotals();
  const groups = new Map<string, Totals>();
  let hash = '';
  for (let number = 1; number <= count; number++) {
    const start = performance.now();
    const game = play(`${seed} ${number}`);
    const ms = performance.now() - start;
    hash = fingerprint([hash, game.finalState()]);
    for (const totals of [all, groups.getOrInsertComputed(game.group, noTotals)]) {
      totals.count++;
      totals[TALLIED_UNDER[game.verdict]]++;
      totals.steps += game.steps;
      totals.hits += game.hits;
      totals.reloads += game.reloads;
      totals.ms += ms;
    }
  }
  return {
    ...all,
    hash,
    groups: Object.fromEntries([...groups].sort(([a], [b]) => a.localeCompare(b, 'en'))),
  };
}
