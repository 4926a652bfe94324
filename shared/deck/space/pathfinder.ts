import FlatQueue from 'flatqueue';
import type { Terrain } from './terrain.ts';

export const STRAIGHT = 10;
const DIAGONAL = 14;

export interface Journey {
  readonly from: number;
  readonly to: number;
  /** How near counts as there. */
  readonly reach: number;
  /** The extra cost of a step onto a tile, against `STRAIGHT` for the step itself. Infinity forbids it. */
  readonly toll: (tile: number, isDiagonal: boolean) => number;
}

/** A* over the terrain. Its arrays are scratch space: no search depends on an earlier one. */
export class Pathfinder {
  readonly #terrain: Terrain;
  readonly #queue = new FlatQueue<number>();
  readonly #costs: Float64Array;
  readonly #cameFrom: Int32Array;
  /** The number of the last search that reached each tile, and of the last that finished with it. */
  readonly #reached: Uint32Array;
  readonly #closed: Uint32Array;
  #search = 0;

  constructor(terrain: Terrain) {
    this.#terrain = terrain;
    this.#costs = new Float64Array(terrain.size);
    this.#cameFrom = new Int32Array(terrain.size);
    this.#reached = new Uint32Array(terrain.size);
    this.#closed = new Uint32Array(terrain.size);
  }

  /** The tiles to step on, last first. */
  route({ from, to, reach, toll }: Journey): number[] | undefined {
    const terrain = this.#terrain;
    const search = ++this.#search;
    this.#queue.clear();
    this.#offer(from, from, 0, to);
    for (let tile = this.#queue.pop(); tile !== undefined; tile = this.#queue.pop()) {
      if (this.#closed[tile] === search) continue;
      this.#closed[tile] = search;
      if (terrain.distance(tile, to) <= reach) return this.#trace(from, tile);
      for (let way = 0; way < terrain.steps.length; way++) {
        const next = tile + (terrain.steps[way] ?? 0);
        if (this.#closed[next] === search || !terrain.allowsStep(tile, next)) continue;
        const isDiagonal = way >= 4;
        const cost = (this.#costs[tile] ?? 0) + (isDiagonal ? DIAGONAL : STRAIGHT) + toll(next, isDiagonal);
        const known = this.#reached[next] === search ? (this.#costs[next] ?? 0) : Infinity;
        if (cost < known) this.#offer(next, tile, cost, to);
      }
    }
    return undefined;
  }

  #offer(tile: number, cameFrom: number, cost: number, to: number): void {
    const dx = Math.abs(this.#terrain.xOf(tile) - this.#terrain.xOf(to));
    const dy = Math.abs(this.#terrain.yOf(tile) - this.#terrain.yOf(to));
    const estimate = STRAIGHT * Math.max(dx, dy) + (DIAGONAL - STRAIGHT) * Math.min(dx, dy);
    this.#reached[tile] = this.#search;
    this.#costs[tile] = cost;
    this.#cameFrom[tile] = cameFrom;
    // Leaning a little on the estimate settles the many ties towards the goal.
    this.#queue.push(tile, cost + 1.05 * estimate);
  }

  #trace(from: number, end: number): number[] {
    const route: number[] = [];
    for (let tile = end; tile !== from; tile = this.#cameFrom[tile] ?? from) route.push(tile);
    return route;
  }
}
