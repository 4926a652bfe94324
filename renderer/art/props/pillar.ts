import { hazardStripes } from '../kit/hazard.ts';
import { INK, LIGHT } from '../kit/materials.ts';
import { block } from '../kit/plates.ts';
import { stroke } from '../kit/svg.ts';
import { cabinet, ONE_TILE, type Prop, standing } from './parts/prop.ts';

export const pillar: Prop = {
  0: standing(
    ONE_TILE,
    [
      cabinet(34, 18, 7, 'steel'),
      block(-12, -26, 24, 34, 'obsidian'),
      [-13, 9].map((x) => block(x, -26, 4, 34, 'steel')),
      hazardStripes(-9, 0, 18, 6),
      cabinet(31, 19, 5, 'steel', -20),
      stroke('M-10,-40 l20,11 m0,-11 l-20,11', INK, 1.6, 0.5),
    ],
    stroke('M0,-15 v9', LIGHT.window, 2),
  ),
};
