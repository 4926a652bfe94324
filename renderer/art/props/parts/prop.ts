import { TILE } from '../../deck/metrics.ts';
import type { Cutout } from '../../drawing.ts';
import { inked } from '../../kit/finish.ts';
import { INK, type Material } from '../../kit/materials.ts';
import { rectangle } from '../../kit/paths.ts';
import { block, dot, plate } from '../../kit/plates.ts';
import { centredFrame, clipped, fill, type Frame, type Markup, placed, stroke } from '../../kit/svg.ts';
import { PALETTE } from '../../palette.ts';
/** Props are drawn in layout pixels, around the middle of the tiles that they stand on. */
import type { Size } from '../../picture.ts';

/** Its frames, by state or by the number of a variant. */
export type Prop = Record<string, Cutout>;

export const ONE_TILE: Size = { width: 1, height: 1 };

const HEADROOM = 44;
const MARGIN = 12;

function roomFor(tiles: Size): Frame {
  const { x, y, width, height } = centredFrame({ width: tiles.width * TILE, height: tiles.height * TILE });
  return { x: x - MARGIN, y: y - HEADROOM, width: width + 2 * MARGIN, height: height + HEADROOM + MARGIN };
}

export function standing(footprint: Size, body: Markup, lights?: Markup): Cutout {
  return inked(roomFor(footprint), 1.2, body, lights);
}

/** A box in three-quarter view, with a light top over a dark front whose foot is at `foot`. */
export function cabinet(width: number, top: number, front: number, material: Material, foot = 18): Markup {
  const [left, brow] = [-width / 2, foot - front];
  return [
    block(left, brow - 2, width, front + 2, material),
    fill(rectangle(left, brow, width, front), '#0a0820', 0.4),
    block(left, brow - top, width, top, material),
    fill(rectangle(left + 1, brow - top + 1, width - 2, top - 2), '#fff', 0.16),
  ];
}

/** Soot, cracks and a blown-in hole, within `outline`. */
export function ruin(outline: string, x: number, y: number): Markup {
  const hole = 'M-7,-3 L-2,-8 L2,-4 L8,-6 L6,1 L9,6 L1,5 L-4,8 L-4,2Z';
  const cracks = 'M-7,-3 l-7,-2 l-4,3 M8,-6 l4,-7 M9,6 l7,2 l3,6 M-4,8 l-4,8';
  return clipped(
    outline,
    fill(outline, INK, 0.5),
    placed({ x, y }, stroke(hole, '#a8623e', 2), fill(hole, '#06040c'), stroke(cracks, '#06040c', 1.3)),
  );
}

export function embers(x: number, y: number): Markup {
  return placed(
    { x, y },
    dot(-2, 2, 1.2, PALETTE.plasma),
    dot(3, -1, 0.9, PALETTE.kinetic),
    dot(4, 3, 0.7, PALETTE.plasma),
  );
}

/** What is left of something small that has been blown apart. */
export function splinters(material: Material): Cutout {
  return standing(ONE_TILE, [
    plate('M-17,4 L-3,-3 L0,3 L-13,10Z', material),
    plate('M3,-7 L16,-2 L13,4 L6,1 L4,3Z', material),
    plate('M-6,9 L12,7 L9,12 L13,15 L-5,15Z', material),
    block(-16, 12, 5, 5, 'steel'),
    block(-9, -9, 5, 4, 'steel'),
  ]);
}
