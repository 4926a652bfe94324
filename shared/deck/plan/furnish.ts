import {
  beside,
  centreOf,
  contains,
  distance,
  grow,
  pointsIn,
  type Point,
  type Rect,
} from '../../core/geometry.ts';
import { best } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import { shuffled } from '../../core/shuffle.ts';
import { PROPS, type PropKind } from './props.ts';
import { RECIPES, type Placing } from './recipes.ts';
import type { PlanProp, PlanRoom } from './types.ts';

const ORDINARY_AREA = 48;

/** How well a place suits a prop. The best that fits is taken, and chance settles ties. */
const SUITABILITY: Readonly<Record<Placing, (room: Rect, place: Rect) => number>> = {
  centre: (room, place) => -distance(centreOf(room), centreOf(place)),
  back: (room, place) => Number(place.y === room.y) + Number(touchesWall(room, place)),
  bow: (room, place) => 10 * (place.x + place.width) - Math.abs(centreOf(room).y - centreOf(place).y),
  wall: (room, place) => Number(touchesWall(room, place)),
  open: (room, place) => -Number(touchesWall(room, place)),
};

function touchesWall(room: Rect, { x, y, width, height }: Rect): boolean {
  const gaps = [x - room.x, y - room.y, room.x + room.width - x - width, room.y + room.height - y - height];
  return gaps.includes(0);
}

/** A room's floor, while it is being furnished. */
class Floor {
  readonly #room: Rect;
  readonly #free: Set<number>;
  /** Tiles that must stay free: inside doors, where props are used, and around those in the open. */
  readonly #kept: Set<number>;

  constructor(room: Rect, doors: readonly Point[]) {
    this.#room = room;
    this.#free = new Set(pointsIn(room).map(keyOf));
    this.#kept = new Set(
      doors.flatMap((door) => pointsIn(grow({ ...door, width: 1, height: 1 }, 1))).map(keyOf),
    );
  }

  /** Fills the place and gives its front, unless that would put something out of reach. */
  fill(place: Rect, standsAlone: boolean): Point | undefined {
    const tiles = pointsIn(place);
    const keys = tiles.map(keyOf);
    if (keys.some((key) => !this.#free.has(key) || this.#kept.has(key))) return undefined;
    const surround = standsAlone ? pointsIn(grow(place, 1)).map(keyOf) : [];
    if (surround.some((key) => !this.#free.has(key))) return undefined;
    const left = this.#free.difference(new Set(keys));
    const uses = tiles.flatMap((front) => beside(front).map((spot) => ({ front, spot })));
    const use = best(
      uses.filter(({ spot }) => left.has(keyOf(spot))),
      ({ spot }) => -distance(spot, centreOf(this.#room)),
    );
    if (!use || !isOnePiece(left)) return undefined;
    for (const key of keys) this.#free.delete(key);
    for (const key of [keyOf(use.spot), ...surround]) this.#kept.add(key);
    return use.front;
  }
}

const ROW = 1024;

function keyOf({ x, y }: Point): number {
  return y * ROW + x;
}

function isOnePiece(tiles: ReadonlySet<number>): boolean {
  const reached = new Set(tiles.values().take(1));
  for (const key of reached) {
    for (const next of [key - 1, key + 1, key - ROW, key + ROW]) if (tiles.has(next)) reached.add(next);
  }
  return reached.size === tiles.size;
}

function placesFor(random: Random, room: Rect, kind: PropKind, placing: Placing): Rect[] {
  const { width, height } = PROPS[kind];
  const places = pointsIn(room)
    .filter(({ x, y }) => contains(room, { x: x + width - 1, y: y + height - 1 }))
    .map(({ x, y }) => ({ x, y, width, height }));
  return shuffled(random, places)
    .map((place) => ({ place, rank: SUITABILITY[placing](room, place) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ place }) => place);
}

/** Follows the room's recipe as far as space allows. Every free tile and every prop can still be reached. */
export function furnish(random: Random, room: PlanRoom, index: number, doors: readonly Point[]): PlanProp[] {
  const floor = new Floor(room, doors);
  const props: PlanProp[] = [];
  for (const [kind, placing, usual] of RECIPES[room.kind]) {
    const scale = placing === 'open' ? Math.max(1, (room.width * room.height) / ORDINARY_AREA) : 1;
    let wanted = Math.round(usual * scale);
    for (const place of placesFor(random, room, kind, placing)) {
      const front = floor.fill(place, placing === 'open');
      if (front) props.push({ ...place, kind, room: index, front });
      if (front && --wanted === 0) break;
    }
  }
  return props;
}
