import { INK, LIGHT } from '../kit/materials.ts';
import { rectangle } from '../kit/paths.ts';
import { block, dot } from '../kit/plates.ts';
import { fill, type Markup, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { cabinet, ONE_TILE, type Prop, standing } from './parts/prop.ts';

const base: Markup = [cabinet(38, 26, 5, 'steel', 19), fill(rectangle(-15, -8, 30, 18), INK, 0.5)];

const frame: Markup = [[-20, 16].map((x) => block(x, -36, 4, 54, 'steel')), block(-20, -40, 40, 6, 'steel')];

export const cell: Prop = {
  0: standing(ONE_TILE, [base, frame], dot(0, -37, 1.6, LIGHT.red)),
  open: standing(ONE_TILE, [base, frame], dot(0, -37, 1.6, PALETTE.ally)),
  /** Goes in front of the captive. */
  bars: standing(
    ONE_TILE,
    [],
    stroke('M-11,-33 v47 M-3.7,-33 v47 M3.7,-33 v47 M11,-33 v47', LIGHT.red, 1.1, 0.85),
  ),
};
