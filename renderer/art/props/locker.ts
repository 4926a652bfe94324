import { INK, type Material } from '../kit/materials.ts';
import { rectangle } from '../kit/paths.ts';
import { block, plate } from '../kit/plates.ts';
import { fill, type Markup, stroke } from '../kit/svg.ts';
import { cabinet, ONE_TILE, type Prop, standing } from './parts/prop.ts';

function shut(material: Material): Markup {
  return [
    cabinet(34, 11, 41, 'steel'),
    [-15, 1].map((x) => [
      block(x, -20, 14, 35, material),
      stroke(`M${x + 3},-15 h8 M${x + 3},-12 h8 M${x + 3},-9 h8`, INK, 1.1, 0.7),
    ]),
    stroke('M-4,-2 v6 M4,-2 v6', '#dfe1e6', 1.4),
  ];
}

const rack: Markup = [
  cabinet(34, 11, 41, 'steel'),
  fill(rectangle(-14, -20, 28, 34), '#0a0c16'),
  [-9, 0, 9].map((x) => [block(x - 1, -18, 2.4, 16, 'white'), block(x - 2.5, -6, 5, 18, 'rust')]),
  block(-15, 1, 30, 3, 'red'),
];

export const locker: Prop = {
  0: standing(ONE_TILE, shut('olive')),
  1: standing(ONE_TILE, rack),
  open: standing(ONE_TILE, [
    shut('olive'),
    fill(rectangle(1, -20, 14, 35), '#06040c'),
    plate('M15,-20 L22,-15 L22,20 L15,15Z', 'olive'),
  ]),
};
