import { block, rounded } from '../kit/plates.ts';
import { stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { GRIP, type Held } from './parts/held.ts';

export const pistol: Held = {
  body: [GRIP, block(38, 1, 12, 6, 'steel'), block(20, -4, 4, 4, 'dark'), rounded(17, -2, 26, 10, 'white')],
  lights: stroke('M27,2.5 h11', PALETTE.ally, 2.2),
  muzzle: { x: 51, y: 4 },
  recoil: 4,
  swung: false,
  droop: 34,
};
