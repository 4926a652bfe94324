import { byId, type Entity } from '../../ecs/entity.ts';
import { Body, CIVS } from '../model/components.ts';
import type { Terrain } from './terrain.ts';

const CELL = 8;

type Test = (entity: Entity, tile: number) => boolean;

/** Hostility only ever runs between these two, so each is indexed apart. */
export type Camp = 'officers' | 'others';

export function campOf(entity: Entity): Camp {
  return entity.has(CIVS.officers) ? 'officers' : 'others';
}

/** Who stands where. A walker holds both of its tiles until its step ends, so nobody overlaps. */
export class Crowd {
  readonly #terrain: Terrain;
  readonly #occupants: (Entity | undefined)[];
  readonly #vacatedAt: Int32Array;
  readonly #columns: number;
  readonly #rows: number;
  /** The occupied tiles in each square of the deck, in no meaningful order. */
  readonly #cells: Record<Camp, number[][]>;
  readonly #counts: Record<Camp, number> = { officers: 0, others: 0 };

  constructor(terrain: Terrain) {
    this.#terrain = terrain;
    this.#occupants = Array<Entity | undefined>(terrain.size).fill(undefined);
    this.#vacatedAt = new Int32Array(terrain.size).fill(-1);
    this.#columns = Math.ceil(terrain.width / CELL);
    this.#rows = Math.ceil(terrain.size / terrain.width / CELL);
    const cells = (): number[][] => Array.from({ length: this.#columns * this.#rows }, () => []);
    this.#cells = { officers: cells(), others: cells() };
  }

  at(tile: number): Entity | undefined {
    return this.#occupants[tile];
  }

  count(camp: Camp): number {
    return this.#counts[camp];
  }

  isFree(tile: number, now: number): boolean {
    return this.#occupants[tile] === undefined && now > (this.#vacatedAt[tile] ?? 0);
  }

  add(entity: Entity): void {
    const { tile, from, arrives } = entity.get(Body);
    this.#occupants[tile] = entity;
    this.#vacatedAt[from] = Math.max(arrives, this.#vacatedAt[from] ?? 0);
    this.#cellOf(entity, tile).push(tile);
    this.#counts[campOf(entity)]++;
  }

  /** Call it before the body changes. */
  remove(entity: Entity): void {
    const { tile, from, arrives } = entity.get(Body);
    const cell = this.#cellOf(entity, tile);
    this.#occupants[tile] = undefined;
    if (this.#vacatedAt[from] === arrives) this.#vacatedAt[from] = -1;
    cell.splice(cell.indexOf(tile), 1);
    this.#counts[campOf(entity)]--;
  }

  /** The closest member of a camp that passes the test. Of two as close, the one on the earlier tile. */
  nearest(camp: Camp, centre: number, radius: number, accepts: Test): Entity | undefined {
    let winner: Entity | undefined;
    let bestRank = Infinity;
    this.#scan(camp, centre, radius, (tile, squaredDistance) => {
      const rank = squaredDistance * this.#terrain.size + tile;
      const entity = rank < bestRank ? this.#occupants[tile] : undefined;
      if (!entity || !accepts(entity, tile)) return;
      winner = entity;
      bestRank = rank;
    });
    return winner;
  }

  /** The members of a camp that pass the test and have a line to the centre, in order of id. */
  within(camp: Camp, centre: number, radius: number, accepts: Test = () => true): Entity[] {
    const found: Entity[] = [];
    this.#scan(camp, centre, radius, (tile) => {
      const entity = this.#occupants[tile];
      if (entity && accepts(entity, tile) && this.#terrain.hasLine(centre, tile)) found.push(entity);
    });
    return found.sort(byId);
  }

  /** Both camps. */
  around(centre: number, radius: number): Entity[] {
    return [...this.within('officers', centre, radius), ...this.within('others', centre, radius)];
  }

  #scan(
    camp: Camp,
    centre: number,
    radius: number,
    visit: (tile: number, squaredDistance: number) => void,
  ): void {
    const terrain = this.#terrain;
    const x = terrain.xOf(centre);
    const y = terrain.yOf(centre);
    const cells = this.#cells[camp];
    const firstColumn = Math.max(0, Math.floor((x - radius) / CELL));
    const lastColumn = Math.min(this.#columns - 1, Math.floor((x + radius) / CELL));
    const lastRow = Math.min(this.#rows - 1, Math.floor((y + radius) / CELL));
    for (let row = Math.max(0, Math.floor((y - radius) / CELL)); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        for (const tile of cells[row * this.#columns + column] ?? []) {
          const dx = terrain.xOf(tile) - x;
          const dy = terrain.yOf(tile) - y;
          if (dx * dx + dy * dy <= radius * radius) visit(tile, dx * dx + dy * dy);
        }
      }
    }
  }

  #cellOf(entity: Entity, tile: number): number[] {
    const row = Math.floor(this.#terrain.yOf(tile) / CELL);
    const column = Math.floor(this.#terrain.xOf(tile) / CELL);
    return this.#cells[campOf(entity)][row * this.#columns + column] ?? [];
  }
}
