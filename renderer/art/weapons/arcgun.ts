import { LIGHT } from '../kit/materials.ts';
import { block, plate, rounded } from '../kit/plates.ts';
import { repeat, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { GRIP, type Held } from './parts/held.ts';

export const arcgun: Held = {
  body: [
    GRIP,
    block(34, 1, 22, 6, 'steel'),
    plate('M50,2 L54,-7 L67,-4 L57,-2 L56,4 L57,10 L67,12 L54,15 L50,6Z', 'white'),
    rounded(12, -4, 25, 15, 'blue'),
    repeat(3, (coil) => block(37 + coil * 4.6, -4 + coil, 3.2, 16 - coil * 2, 'gold')),
  ],
  lights: [stroke('M65,-2 l-3,4 l5,3 l-3,5', PALETTE.ion, 1.6), stroke('M22,1 h10', LIGHT.cyan, 2)],
  muzzle: { x: 66, y: 4 },
  recoil: 3,
  swung: false,
  droop: 24,
};
