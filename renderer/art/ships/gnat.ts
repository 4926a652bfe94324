import type { ShipDrawing } from '../drawing.ts';
import { tube, vents } from '../kit/machinery.ts';
import { disc, dot, plate, seam } from '../kit/plates.ts';
import { placed, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { engines } from './parts/engines.ts';

const drive = engines(9, { x: -30, y: 6, size: 11 });

const wings = [-32, -4].map((degrees) =>
  placed(
    { x: 4, y: -2, degrees: degrees + 56 },
    plate('M0,0 Q-16,-10 -38,-4 Q-34,7 0,2Z', 'bone'),
    seam('M-2,1 L-34,-3 M-14,-1 l-8,-5 M-16,0 l-8,3'),
  ),
);

const legs = tube('M-2,12 L-10,21 L-18,24 M4,13 L1,23 L-5,28 M10,12 L15,21 L12,27', 1.7, '#b99f9e');

const abdomen = [
  plate('M-32,2 Q-16,-8 0,0 V13 Q-16,19 -32,10Z', 'red'),
  stroke('M-22,-1 q-2,7 0,14 M-13,-2 q-2,8 0,16', '#291e3c', 3.4),
];

const head = [
  plate('M24,4 L50,10 L24,11Z', 'ivory'),
  disc(4, 5, 11, 'obsidian'),
  vents(0, 1, 3, 8, 3),
  disc(20, 5, 9.5, 'red'),
  disc(22, 3, 6, 'dark'),
];

export const gnat: ShipDrawing = {
  scale: 0.8,
  body: [wings, legs, drive.nozzles, abdomen, head],
  lights: [dot(22, 3, 4, PALETTE.plasma), dot(23, 2, 1.8, '#fff0b0')],
  jets: drive.jets,
  muzzles: [{ x: 50, y: 10 }],
  lamps: [],
};
