import { block, plate } from '../kit/plates.ts';
import { placed, type Placement, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import type { Held } from './parts/held.ts';

const IN_HAND: Placement = { x: 23, y: 12, degrees: 42 };

export const axe: Held = {
  body: placed(
    IN_HAND,
    block(-3, -52, 6, 68, 'rust'),
    plate('M-4,-48 L-17,-42 L-4,-37Z', 'steel'),
    plate('M-5,-49 L5,-49 L19,-59 Q30,-42 19,-23 L5,-35 L-5,-35Z', 'white'),
    block(-4, -28, 8, 5, 'red'),
  ),
  lights: placed(IN_HAND, stroke('M20,-58 Q30,-42 20,-24', PALETTE.plasma, 2.4)),
  muzzle: { x: 69, y: -2 },
  recoil: 0,
  swung: true,
  droop: 12,
};
