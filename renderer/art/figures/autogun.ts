import { gun, tube } from '../kit/machinery.ts';
import { block, disc, dot, rounded } from '../kit/plates.ts';
import { stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import type { Machine } from './rig/machine.ts';

export const autogun: Machine = {
  body: [
    tube('M0,-24 L6,-8', 5),
    ['M-2,-26 L-18,-16 L-24,2', 'M2,-26 L18,-16 L24,2'].map((strut) => tube(strut, 5, '#aab4d0')),
    [-31, 18].map((x) => block(x, -1, 13, 6, 'gold')),
    block(-6, -36, 12, 18, 'dark'),
  ],
  lights: dot(0, -22, 2, PALETTE.ally),
  gun: [
    gun(10, 0, 32, 6),
    stroke('M-12,-10 l-4,-14', '#9aa6c4', 2),
    rounded(-18, -11, 34, 21, 'gold'),
    block(-4, -15, 18, 8, 'white'),
    disc(-6, 5, 8, 'steel'),
  ],
  gunLights: stroke('M6,-2 h7', PALETTE.ally, 3),
  mount: { x: 0, y: -40 },
  muzzle: { x: 43, y: 0 },
  hover: 0,
  height: 60,
};
