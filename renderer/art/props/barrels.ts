import { INK, type Material } from '../kit/materials.ts';
import { ellipse } from '../kit/paths.ts';
import { dot, plate } from '../kit/plates.ts';
import { type Markup, placed, stroke } from '../kit/svg.ts';
import { ONE_TILE, type Prop, splinters, standing } from './parts/prop.ts';

function drum(x: number, y: number, material: Material): Markup {
  const lid = ellipse(0, -12, 10.5, 6);
  return placed(
    { x, y },
    plate('M-11,-12 V9 A11 6 0 0 0 11,9 V-12Z', material),
    stroke('M-11,-4 A11 6 0 0 0 11,-4 M-11,3 A11 6 0 0 0 11,3', INK, 1.3, 0.7),
    stroke('M-6,-5 V11', '#fff', 2, 0.22),
    plate(lid, 'steel'),
    stroke(lid, '#c9cfe0', 1),
    dot(3, -13, 2, INK),
  );
}

export const barrels: Prop = {
  0: standing(ONE_TILE, [drum(-7, -5, 'gold'), drum(7, 4, 'red')]),
  1: standing(ONE_TILE, [drum(7, -5, 'olive'), drum(-7, 4, 'rust')]),
  wrecked: splinters('red'),
};
