import type { Cutout } from '../drawing.ts';
import { vents } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { circle, rectangle } from '../kit/paths.ts';
import { block } from '../kit/plates.ts';
import { fill, type Markup, repeat, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { cabinet, embers, ONE_TILE, type Prop, ruin, standing } from './parts/prop.ts';

const desk: Markup = [
  cabinet(36, 13, 14, 'steel'),
  block(-17, -29, 34, 21, 'dark'),
  vents(-9, 8, 6, 6),
  repeat(6, (key) => fill(rectangle(-14 + key * 5, -4, 3.4, 4), key % 3 ? '#dfe1e6' : '#d92f48')),
];

function showing(ground: string, trace: string, colour: string): Cutout {
  return standing(ONE_TILE, desk, [
    fill(rectangle(-14, -26, 28, 15), ground, 0.75),
    stroke(trace, colour, 1.2),
  ]);
}

export const terminal: Prop = {
  0: showing('#1a76a8', 'M-11,-16 h4 l3,-7 l4,9 l3,-5 h8', LIGHT.cyan),
  1: showing(
    '#146a58',
    `${circle(-5, -18.5, 5)} M-5,-18.5 l3,-3 M4,-22 h7 M4,-18.5 h5 M4,-15 h7`,
    PALETTE.ally,
  ),
  2: showing(
    '#80401c',
    'M-10,-14 v-4 M-6,-14 v-8 M-2,-14 v-6 M2,-14 v-9 M6,-14 v-3 M10,-14 v-6',
    LIGHT.window,
  ),
  wrecked: standing(ONE_TILE, [desk, ruin(rectangle(-18, -29, 36, 47), 0, -17)], embers(0, -17)),
};
