import type { Material } from '../../kit/materials.ts';
import { block, seam } from '../../kit/plates.ts';
import { type Markup, placed, repeat } from '../../kit/svg.ts';

/** A ribbed freight container of 30 by 20, whose top left is at (x, y). */
export function container(x: number, y: number, material: Material): Markup {
  return placed(
    { x, y },
    block(0, 0, 30, 20, material),
    seam(repeat(5, (rib) => `M${7 + rib * 4},3 v14`).join(' ')),
    [0, 27].map((post) => block(post, 0, 3, 20, 'steel')),
  );
}
