import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { itemAt } from './lists.ts';
import { seedWords } from './seed.ts';

/** A repeatable stream of random numbers. */
export class Random {
  readonly #generator: RandomGenerator;

  /** `state` is four 32-bit words, as `state` gives them. */
  constructor(state: readonly number[]) {
    this.#generator = xoroshiro128plusFromState(state);
  }

  static seeded(seed: string, stream: string): Random {
    return new Random(seedWords(seed, stream));
  }

  get state(): readonly number[] {
    return this.#generator.getState();
  }

  /** Both ends are included. */
  integer(lowest: number, highest: number): number {
    return uniformInt(this.#generator, lowest, highest);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return uniformFloat32(this.#generator);
  }

  pick<Item>(items: readonly Item[]): Item {
    return itemAt(items, this.integer(0, items.length - 1));
  }
}
