import type { Rect } from '../../../shared/core/geometry.ts';
import type { PlanDoor } from '../../../shared/deck/plan/types.ts';
/** How a plan's tiles become layout pixels. The scene, the painter and the drawings all go by these. */
import type { Point, Size } from '../picture.ts';

export const TILE = 40;
/** How much of a wall's tile, from the bottom up, is its visible face. The rest is its cap. */
export const WALL_FACE = 30;
/** How far a floor reaches into the wall tile beside it, which leaves the wall half a tile thick. */
const FLOOR_REACH = 10;
export const WALL_CAP = TILE - WALL_FACE;
export const ENGINE = { length: 92, mouth: 96 } as const;

/** The pixels under some tiles. */
export function areaOf({ x, y, width = 1, height = 1 }: Point & Partial<Size>): Rect {
  return { x: x * TILE, y: y * TILE, width: width * TILE, height: height * TILE };
}

/** Where the picture of a prop, a door or a pod on these tiles has its pivot. */
export function middleOf(tiles: Point & Partial<Size>): Point {
  const { x, y, width, height } = areaOf(tiles);
  return { x: x + width / 2, y: y + height / 2 };
}

/** All that is seen of a room: its floor and the face of its back wall. Fog should cover this. */
export function interiorOf(room: Rect): Rect {
  const { x, y, width, height } = areaOf(room);
  return { x: x - FLOOR_REACH, y: y - WALL_FACE, width: width + 2 * FLOOR_REACH, height: height + WALL_FACE };
}

/** The gap that a door makes between two interiors. */
export function doorwayOf(door: PlanDoor): Rect {
  const area = areaOf(door);
  return door.wall === 'horizontal'
    ? area
    : { ...area, x: area.x + FLOOR_REACH, width: TILE - 2 * FLOOR_REACH };
}
