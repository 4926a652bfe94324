import { tube } from '../../kit/machinery.ts';
import type { Material } from '../../kit/materials.ts';
import { ellipse } from '../../kit/paths.ts';
import { disc, plate, seam } from '../../kit/plates.ts';
import { type Markup, type Placement, placed } from '../../kit/svg.ts';

/** An aerial 40 across that stands on the origin and listens to the right. */
export function dish(place: Placement, material: Material): Markup {
  return placed(
    place,
    tube('M0,0 H10', 4),
    plate('M16,-20 Q-4,0 16,20Z', 'steel'),
    plate(ellipse(16, 0, 7, 20), material),
    seam(ellipse(15, 0, 3.6, 11)),
    tube('M14,0 H30', 1.4, '#c9d2e6'),
    disc(30, 0, 2.4, 'gold'),
  );
}
