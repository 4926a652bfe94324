import { INK, type Material } from '../kit/materials.ts';
import { rectangle } from '../kit/paths.ts';
import { block } from '../kit/plates.ts';
import { fill, type Markup, placed, stroke } from '../kit/svg.ts';
import { cabinet, ONE_TILE, type Prop, splinters, standing } from './parts/prop.ts';

function packingCase(material: Material): Markup {
  return [
    cabinet(35, 21, 19, material),
    stroke(rectangle(-13, -19, 26, 14), INK, 1, 0.45),
    stroke('M-16,-1 h32', '#fff', 1.2, 0.5),
    stroke('M-13,2 L13,15 M13,2 L-13,15', INK, 2.4, 0.35),
    [-18, 11].map((x) => [block(x, -4, 7, 7, 'steel'), block(x, 11, 7, 7, 'steel')]),
    fill(rectangle(-6, -15, 12, 7), '#f3dcc6', 0.8),
    stroke('M-3,-11.5 h6', INK, 1.2, 0.7),
  ];
}

export const crate: Prop = {
  0: standing(ONE_TILE, packingCase('rust')),
  1: standing(ONE_TILE, packingCase('olive')),
  2: standing(ONE_TILE, [packingCase('olive'), placed({ x: 3, y: -15, scale: 0.62 }, packingCase('rust'))]),
  wrecked: splinters('rust'),
};
