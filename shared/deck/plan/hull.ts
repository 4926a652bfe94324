import { grow, pointsIn, type Point } from '../../core/geometry.ts';
import { TILES, type PlanRoom, type RoomKind } from './types.ts';

/** A slice across the ship, mirrored about the keel. */
export interface Section {
  readonly length: number;
  /** Rows of floor on either side of the keel. */
  readonly beam: number;
  /** From the top: one room, two that meet at the keel, or three with the second astride it. */
  readonly rooms: readonly RoomKind[];
  /** For three rooms, the beam of the middle one. */
  readonly core?: number;
}

export interface Hull {
  readonly width: number;
  readonly height: number;
  readonly rooms: readonly PlanRoom[];
}

/** The first and last row of each room, counted from the keel. */
function bands({ beam, rooms, core = 1 }: Section): [number, number][] {
  if (rooms.length === 1) return [[-beam, beam]];
  const inner = rooms.length === 2 ? 1 : core + 2;
  const middle: [number, number][] = rooms.length === 2 ? [] : [[-core, core]];
  return [[-beam, -inner], ...middle, [inner, beam]];
}

/** Joins sections from stern to bow, with one tile of wall between any two rooms. */
export function layHull(sections: readonly Section[]): Hull {
  const keel = Math.max(...sections.map(({ beam }) => beam)) + 1;
  const rooms: PlanRoom[] = [];
  let x = 1;
  for (const section of sections) {
    for (const [index, [first, last]] of bands(section).entries()) {
      const kind = section.rooms[index] ?? 'hold';
      rooms.push({ kind, x, y: keel + first, width: section.length, height: last - first + 1 });
    }
    x += section.length + 1;
  }
  return { width: x, height: 2 * keel + 1, rooms };
}

export function drawRows({ width, height, rooms }: Hull, doors: readonly Point[]): string[] {
  const tiles = Array.from<string>({ length: width * height }).fill(TILES.space);
  function paint(points: readonly Point[], tile: string): void {
    for (const { x, y } of points) tiles[y * width + x] = tile;
  }
  for (const room of rooms) paint(pointsIn(grow(room, 1)), TILES.wall);
  for (const room of rooms) paint(pointsIn(room), TILES.floor);
  paint(doors, TILES.door);
  return Array.from({ length: height }, (_, y) => tiles.slice(y * width, (y + 1) * width).join(''));
}
