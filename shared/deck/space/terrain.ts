import { pointsIn, type Point } from '../../core/geometry.ts';
import type { Entity } from '../../ecs/entity.ts';
import { PROPS } from '../plan/props.ts';
import { TILES, type DeckPlan } from '../plan/types.ts';

const WALKABLE = 1;
const CLEAR = 2;
const COVER = 4;

/** The plan as grids. A tile is an index, and every walkable one has all eight neighbours in the grid. */
export class Terrain {
  readonly width: number;
  readonly size: number;
  readonly doors: (Entity | undefined)[];
  readonly fires: (Entity | undefined)[];
  /** What to add to a tile to reach each neighbour: first the four that share an edge. */
  readonly steps: readonly number[];
  readonly #flags: Uint8Array;
  readonly #rooms: Int16Array;
  /** A look-up is quicker than the division, which nearly every rule would need. */
  readonly #rowOf: Uint16Array;

  constructor(plan: DeckPlan) {
    const { width } = plan;
    const marks = plan.rows.join('');
    this.width = width;
    this.size = width * plan.height;
    this.doors = Array<Entity | undefined>(this.size).fill(undefined);
    this.fires = Array<Entity | undefined>(this.size).fill(undefined);
    this.steps = [1, -1, width, -width, width + 1, width - 1, 1 - width, -1 - width];
    this.#flags = new Uint8Array(this.size).map((_, tile) =>
      marks[tile] === TILES.floor || marks[tile] === TILES.door ? WALKABLE | CLEAR : 0,
    );
    this.#rowOf = new Uint16Array(this.size).map((_, tile) => tile / width);
    this.#rooms = new Int16Array(this.size).fill(-1);
    for (const [index, room] of plan.rooms.entries()) {
      for (const point of pointsIn(room)) this.#rooms[this.tileAt(point)] = index;
    }
    for (const door of plan.doors) this.#rooms[this.tileAt(door)] = door.rooms[0];
    for (const prop of plan.props) {
      const flags = PROPS[prop.kind].bulk === 'low' ? CLEAR | COVER : COVER;
      for (const point of pointsIn(prop)) this.#flags[this.tileAt(point)] = flags;
    }
  }

  tileAt({ x, y }: Point): number {
    return y * this.width + x;
  }

  /** For a point from outside, which may be anything. */
  findTile(point: Point): number | undefined {
    const tile = this.tileAt(point);
    const isWhole = Number.isInteger(point.x) && Number.isInteger(point.y);
    return isWhole && point.x >= 0 && point.x < this.width && tile >= 0 && tile < this.size
      ? tile
      : undefined;
  }

  xOf(tile: number): number {
    return tile - this.yOf(tile) * this.width;
  }

  yOf(tile: number): number {
    return this.#rowOf[tile] ?? 0;
  }

  pointOf(tile: number): Point {
    return { x: this.xOf(tile), y: this.yOf(tile) };
  }

  distance(a: number, b: number): number {
    const dx = this.xOf(a) - this.xOf(b);
    const dy = this.yOf(a) - this.yOf(b);
    return Math.sqrt(dx * dx + dy * dy);
  }

  /** A doorway counts as part of one of its rooms. Walls are in room -1. */
  roomOf(tile: number): number {
    return this.#rooms[tile] ?? -1;
  }

  isWalkable(tile: number): boolean {
    return this.#is(tile, WALKABLE);
  }

  /** Floor or an open door: something that fire or a shove can move onto. */
  isOpen(tile: number): boolean {
    return this.#is(tile, WALKABLE) && this.#is(tile, CLEAR);
  }

  isByDoor(tile: number): boolean {
    return this.doors[tile] !== undefined || this.steps.some((step) => this.doors[tile + step]);
  }

  setDoorShut(tile: number, isShut: boolean): void {
    this.#flags[tile] = isShut ? WALKABLE : WALKABLE | CLEAR;
  }

  /** Whether a step to a neighbour is possible, doors aside. A diagonal one never cuts a corner. */
  allowsStep(from: number, to: number): boolean {
    const across = this.xOf(to) - this.xOf(from);
    return this.isWalkable(to) && this.isWalkable(from + across) && this.isWalkable(to - across);
  }

  /** The same from either end, so nobody is shot by someone whom they cannot see. */
  hasLine(a: number, b: number): boolean {
    const end = Math.max(a, b);
    let tile = Math.min(a, b);
    const across = this.xOf(end) - this.xOf(tile);
    const dx = Math.abs(across);
    const dy = this.yOf(end) - this.yOf(tile);
    let error = dx - dy;
    while (tile !== end) {
      const twice = 2 * error;
      if (twice > -dy) {
        error -= dy;
        tile += Math.sign(across);
      }
      if (twice < dx) {
        error += dx;
        tile += this.width;
      }
      if (tile !== end && !this.#is(tile, CLEAR)) return false;
    }
    return true;
  }

  /** Whether a prop stands next to the tile, on the side that a shot from `origin` comes from. */
  covers(tile: number, origin: number): boolean {
    const dx = this.xOf(origin) - this.xOf(tile);
    const dy = this.yOf(origin) - this.yOf(tile);
    const shields = (along: number, aside: number, step: number): boolean =>
      Math.abs(along) > 1 &&
      2 * Math.abs(along) >= Math.abs(aside) &&
      this.#is(tile + Math.sign(along) * step, COVER);
    return shields(dx, dy, 1) || shields(dy, dx, this.width);
  }

  /** The walkable tiles within a radius that have a line to the centre, in reading order. */
  around(centre: number, radius: number): number[] {
    const span = Math.floor(radius);
    const tiles: number[] = [];
    const x = this.xOf(centre);
    for (let dy = -span; dy <= span; dy++) {
      for (let dx = Math.max(-span, -x); dx <= span && x + dx < this.width; dx++) {
        const tile = centre + dy * this.width + dx;
        const isNear = dx * dx + dy * dy <= radius * radius;
        if (isNear && this.isWalkable(tile) && this.hasLine(centre, tile)) tiles.push(tile);
      }
    }
    return tiles;
  }

  /** The first tile to pass the test, going outwards on foot without passing through a shut door. */
  nearest(start: number, accepts: (tile: number) => boolean): number | undefined {
    const reached = new Set([start]);
    for (const tile of reached) {
      if (this.isWalkable(tile) && accepts(tile)) return tile;
      for (const step of this.steps.slice(0, 4)) if (this.isOpen(tile + step)) reached.add(tile + step);
    }
    return undefined;
  }

  #is(tile: number, flag: number): boolean {
    return ((this.#flags[tile] ?? 0) & flag) !== 0;
  }
}
