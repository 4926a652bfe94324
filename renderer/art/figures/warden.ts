import { gun } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { rectangle } from '../kit/paths.ts';
import { disc, dot, plate } from '../kit/plates.ts';
import { fill, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import type { Machine } from './rig/machine.ts';

export const warden: Machine = {
  body: [
    stroke('M-6,-56 l-6,-20', '#9aa6c4', 2.2),
    plate('M-11,-12 L11,-12 L7,0 L-7,0Z', 'dark'),
    plate('M-18,-48 L-38,-60 L-40,-24 L-28,-10 L-18,-22Z', 'obsidian'),
    plate('M18,-48 L34,-58 L37,-26 L27,-12 L18,-22Z', 'obsidian'),
    stroke('M-34,-52 L-35,-26 M31,-50 L33,-27', '#f2be3c', 2.6),
    disc(0, -36, 26, 'steel'),
    plate('M-24,-46 Q-16,-63 0,-63 Q17,-63 24,-46 Q0,-54 -24,-46Z', 'white'),
    plate(rectangle(-8, -46, 33, 16, 8), 'dark'),
  ],
  lights: [
    dot(12, -38, 5.4, LIGHT.red),
    dot(13, -39, 2, LIGHT.white),
    fill('M-6,1 L6,1 L0,12Z', PALETTE.ion, 0.9),
  ],
  gun: [gun(4, 0, 34, 6), disc(0, 0, 9, 'red')],
  gunLights: dot(0, 0, 2.4, LIGHT.window),
  mount: { x: -2, y: -18 },
  muzzle: { x: 39, y: 0 },
  hover: 26,
  height: 66,
};
