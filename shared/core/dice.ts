import { mix } from './hash.ts';
import { sum } from './lists.ts';
import { seedWords } from './seed.ts';

/** All that the rules know of chance. Tests script it, and previews force it down every branch. */
export interface Dice {
  /** Picks an index, each as likely as its weight. `occasion` tells this roll apart from all others. */
  roll(weights: readonly number[], occasion: readonly number[]): number;
}

/**
 * Each result follows from the seed and the occasion alone, never from earlier rolls. So there is no state
 * to save, and taking back a move or making moves in another order cannot change a roll.
 */
export function seededDice(seed: string, stream: string): Dice {
  const [salt] = seedWords(seed, stream);
  return {
    roll(weights, occasion) {
      let left = (occasion.reduce(mix, salt) / 0x1_0000_0000) * sum(weights, (weight) => weight);
      return weights.findIndex((weight) => (left -= weight) < 0);
    },
  };
}

export interface Branch<Result> {
  readonly odds: number;
  readonly result: Result;
}

/** Plays `attempt` once for each way that its rolls can fall. It must start from the same state each time. */
export function everyBranch<Result>(attempt: (dice: Dice) => Result): Branch<Result>[] {
  const branches: Branch<Result>[] = [];
  const untried: number[][] = [[]];
  for (let path = untried.pop(); path; path = untried.pop()) {
    const forced = path;
    let odds = 1;
    let depth = 0;
    const result = attempt({
      roll(weights) {
        const index = forced[depth] ?? 0;
        if (depth === forced.length) {
          for (let other = weights.length - 1; other > 0; other--) untried.push([...forced, other]);
          forced.push(index);
        }
        depth++;
        odds *= (weights[index] ?? 0) / sum(weights, (weight) => weight);
        return index;
      },
    });
    branches.push({ odds, result });
  }
  return branches;
}
