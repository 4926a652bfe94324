/** Parts that span two points. */
import { tube } from '../../kit/machinery.ts';
import { INK, type Material } from '../../kit/materials.ts';
import { ellipse } from '../../kit/paths.ts';
import { disc } from '../../kit/plates.ts';
import { type Markup, placed, repeat, stroke } from '../../kit/svg.ts';

type End = readonly [x: number, y: number];

export const CRANE_YELLOW = '#e0ae3c';
export const BRASS = '#e0b060';

/** Lays a part that is drawn along the x axis from one end to the other. */
function spanning([x, y]: End, [toX, toY]: End, draw: (length: number) => Markup): Markup {
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  return placed({ x, y, degrees }, draw(Math.hypot(toX - x, toY - y)));
}

/** An open lattice beam. */
export function girder(from: End, to: End, depth: number, colour: string): Markup {
  return spanning(from, to, (length) => {
    const bays = Math.round(length / depth);
    const half = depth / 2;
    const zigzag = repeat(bays + 1, (bay) => `${(bay * length) / bays},${bay % 2 ? half : -half}`);
    return [
      tube(`M${zigzag.join(' L')}`, depth * 0.12, colour),
      tube(`M0,${-half} H${length} V${half} H0Z`, depth * 0.2, colour),
    ];
  });
}

export function chain(from: End, to: End, linkLength: number, colour: string): Markup {
  return spanning(from, to, (length) =>
    repeat(Math.round(length / linkLength), (link) => {
      const ring = ellipse(
        (link + 0.5) * linkLength,
        0,
        linkLength * 0.64,
        linkLength * (link % 2 ? 0.1 : 0.4),
      );
      return [stroke(ring, INK, linkLength * 0.46), stroke(ring, colour, linkLength * 0.26)];
    }),
  );
}

/** A hydraulic ram, with its cylinder at `from`. */
export function piston(from: End, to: End, width: number): Markup {
  return spanning(from, to, (length) => [
    tube(`M0,0 H${length}`, width * 0.5, '#c9d2e6'),
    tube(`M0,0 H${length * 0.55}`, width, '#4d5878'),
  ]);
}

/** The hinge of a limb or a boom. */
export function joint(x: number, y: number, radius: number, cap: Material): Markup {
  return [disc(x, y, radius, 'steel'), disc(x, y, radius * 0.52, cap)];
}
