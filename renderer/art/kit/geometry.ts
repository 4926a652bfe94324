import type { Point } from '../picture.ts';
import type { Placement } from './svg.ts';

/** Where a point ends up after placements, listed from the outermost inwards. */
export function afterPlacements(point: Point, placements: readonly Placement[]): Point {
  return placements.reduceRight<Point>((inner, { x = 0, y = 0, degrees = 0, scale = 1 }) => {
    const radians = (degrees * Math.PI) / 180;
    const [cos, sin] = [Math.cos(radians) * scale, Math.sin(radians) * scale];
    return { x: x + inner.x * cos - inner.y * sin, y: y + inner.x * sin + inner.y * cos };
  }, point);
}
