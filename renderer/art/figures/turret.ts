import { gun } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { block, disc, dot, plate } from '../kit/plates.ts';
import { stroke } from '../kit/svg.ts';
import type { Machine } from './rig/machine.ts';

export const turret: Machine = {
  body: [
    plate('M-32,-8 L-20,-20 L20,-20 L32,-8 L32,2 L20,10 L-20,10 L-32,2Z', 'dark'),
    plate('M-30,-9 L-19,-20 L19,-20 L30,-9 L19,1 L-19,1Z', 'steel'),
    stroke('M-17,5.5 h5 M-3,5.5 h6 M12,5.5 h5', '#f2be3c', 3),
    plate('M-14,-8 L-9,-40 L9,-40 L14,-8 Q0,-1 -14,-8Z', 'obsidian'),
  ],
  lights: stroke('M-8,-13 q8,4 16,0', LIGHT.red, 2),
  gun: [
    gun(14, -6, 38, 6),
    gun(14, 6, 38, 6),
    block(-30, -9, 14, 18, 'gold'),
    plate('M-20,-12 L-10,-20 L14,-18 L25,-8 L25,10 L14,17 L-18,15Z', 'steel'),
    plate('M-16,-13 L-9,-20 L14,-18 L22,-10Z', 'red'),
    disc(6, 1, 9, 'dark'),
  ],
  gunLights: [dot(6, 1, 5, LIGHT.red), dot(7, 0, 2, LIGHT.white)],
  mount: { x: 0, y: -46 },
  muzzle: { x: 53, y: 0 },
  hover: 0,
  height: 70,
};
