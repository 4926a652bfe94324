import { block, plate, rounded } from '../kit/plates.ts';
import { repeat } from '../kit/svg.ts';
import { GRIP, type Held } from './parts/held.ts';

export const launcher: Held = {
  body: [
    GRIP,
    plate('M2,0 L24,-2 L24,9 L3,13Z', 'dark'),
    block(40, -4, 22, 16, 'olive'),
    block(58, -6, 7, 20, 'steel'),
    block(49, -4, 4, 16, 'gold'),
    block(44, -12, 3, 9, 'steel'),
    rounded(23, -8, 20, 26, 'steel'),
    repeat(3, (chamber) => block(26, -5 + chamber * 7, 14, 5, 'olive')),
  ],
  muzzle: { x: 66, y: 4 },
  recoil: 11,
  swung: false,
  droop: 20,
};
