import type { Point } from '../../../shared/core/geometry.ts';
import { middleOf } from '../../art/deck/metrics.ts';

/** A figure stands a little below the middle of its tile. */
const FEET_DROP = 8;

/** From the bottom up. Whatever stands on the floor is in between, in order of `depthAt`. */
export const DEPTH = {
  plumes: 1,
  hull: 2,
  stains: 3,
  foggedProps: 4,
  fog: 5,
  markings: 6,
  rings: 7,
  bars: 900,
} as const;

/** For a layout pixel's y. The result is below 1 in `layer`, so that it keeps among its own. */
export function depthAt(y: number, layer = 10): number {
  return layer + y / 10_000;
}

/** The layout pixel under someone who is at this place, in tiles. */
export function groundAt({ x, y }: Point): Point {
  const middle = middleOf({ x, y });
  return { x: middle.x, y: middle.y + FEET_DROP };
}
