import { gun, vents } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { block, plate } from '../kit/plates.ts';
import { stroke } from '../kit/svg.ts';
import { GRIP, type Held } from './parts/held.ts';

export const longrifle: Held = {
  body: [
    gun(44, 4, 46, 4),
    stroke('M58,8 l12,6', '#8593b3', 2),
    GRIP,
    plate('M-2,1 L14,2 L18,-1 L56,0 L58,8 L16,10 L-2,15Z', 'bone'),
    block(28, -5, 5, 6, 'dark'),
    plate('M18,-10 L38,-10 L46,-12 L46,-3 L38,-4 L18,-4Z', 'steel'),
    vents(42, 2, 3, 4),
  ],
  lights: stroke('M47,-10 v5', LIGHT.red, 2),
  muzzle: { x: 91, y: 4 },
  recoil: 9,
  swung: false,
  droop: 14,
};
