import { rectangle } from '../kit/paths.ts';
import { block, dot } from '../kit/plates.ts';
import { fill, type Markup, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { cabinet, ONE_TILE, type Prop, standing } from './parts/prop.ts';

const bands = (top: number, height: number): Markup => [-17, 12].map((x) => block(x, top, 5, height, 'gold'));

export const chest: Prop = {
  0: standing(
    ONE_TILE,
    [cabinet(34, 17, 17, 'steel'), bands(-16, 34)],
    [stroke('M-10,1 h20', PALETTE.kinetic, 1.6), dot(0, 7, 2.6, PALETTE.kinetic)],
  ),
  open: standing(ONE_TILE, [
    block(-17, -29, 34, 18, 'steel'),
    block(-11, -25, 22, 13, 'red'),
    bands(-29, 18),
    cabinet(34, 15, 15, 'steel'),
    fill(rectangle(-14, -10, 28, 11), '#06040c'),
    bands(2, 16),
  ]),
};
