import { tube, vents } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { block, dot, plate, rounded } from '../kit/plates.ts';
import { fill } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { GRIP, type Held } from './parts/held.ts';

export const flamer: Held = {
  body: [
    tube('M32,18 Q16,28 6,10', 3),
    GRIP,
    rounded(29, 9, 21, 12, 'red'),
    block(37, 9, 5, 12, 'gold'),
    block(10, -2, 36, 11, 'steel'),
    plate('M44,-1 L52,-4 L65,-4 L65,12 L52,12 L44,9Z', 'orange'),
    vents(55, -1, 3, 10, 3.6),
  ],
  lights: [fill('M66,8 Q72,8 76,1 Q70,4 66,2Z', PALETTE.plasma), dot(68, 5, 1.6, LIGHT.window)],
  muzzle: { x: 68, y: 4 },
  recoil: 2,
  swung: false,
  droop: 18,
};
