import { block, plate, rounded } from '../kit/plates.ts';
import { repeat } from '../kit/svg.ts';
import { GRIP, type Held } from './parts/held.ts';

export const scattergun: Held = {
  body: [
    plate('M2,2 L20,0 L24,10 L14,11 L3,16Z', 'rust'),
    GRIP,
    plate('M30,-1 L48,-1 Q55,-2 61,-7 L61,15 Q55,10 48,9 L30,9Z', 'gold'),
    block(59, -8, 4, 24, 'steel'),
    rounded(34, 7, 15, 7, 'rust'),
    block(16, -3, 18, 13, 'steel'),
    repeat(3, (shell) => block(19 + shell * 4.5, -7, 3.6, 8, 'red')),
  ],
  muzzle: { x: 64, y: 4 },
  recoil: 10,
  swung: false,
  droop: 24,
};
