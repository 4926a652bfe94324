import { inked } from '../kit/finish.ts';
import { LIGHT } from '../kit/materials.ts';
import { block, disc, seam } from '../kit/plates.ts';
import { centredFrame, stroke } from '../kit/svg.ts';
import type { Prop } from './parts/prop.ts';

export const grenade: Prop = {
  0: inked(
    centredFrame({ width: 24, height: 24 }),
    1,
    [block(-2, -8, 4, 5, 'white'), disc(0, 0, 5.5, 'olive'), seam('M-5,2.5 h10 M-5,-2.5 h10')],
    stroke('M-4,0 h8', LIGHT.red, 1.6),
  ),
};
