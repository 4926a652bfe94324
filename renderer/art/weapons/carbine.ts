import { gun } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { block, plate } from '../kit/plates.ts';
import { stroke } from '../kit/svg.ts';
import { GRIP, type Held } from './parts/held.ts';

export const carbine: Held = {
  body: [
    gun(34, 4, 32, 5),
    block(32, 9, 7, 12, 'dark'),
    block(24, -9, 14, 6, 'dark'),
    GRIP,
    plate('M4,0 L16,-3 L46,-3 L50,1 L48,10 L16,10 L4,13Z', 'steel'),
    plate('M20,-4 L44,-4 L48,2 L22,3Z', 'orange'),
  ],
  lights: stroke('M29,6 h15', LIGHT.cyan, 1.8),
  muzzle: { x: 67, y: 4 },
  recoil: 5,
  swung: false,
  droop: 22,
};
