import type { ShipDrawing } from '../drawing.ts';
import { hazardStripes } from '../kit/hazard.ts';
import { rivets, tube } from '../kit/machinery.ts';
import { block, plate, platePair, rounded, seam } from '../kit/plates.ts';
import { placed, repeat, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { engines } from './parts/engines.ts';
import { joint } from './parts/rigging.ts';
import { windows } from './parts/windows.ts';

const HORSESHOE = 'M62,-50 H10 A50 50 0 0 0 10,50 H62 V24 H10 A24 24 0 0 1 10,-24 H62Z';

const drive = engines(14, { x: -62, y: 0, size: 24 });

const tug = [
  platePair('M-58,-16 L-62,-32 L-44,-30 L-22,-16Z', 'rust'),
  rounded(-66, -19, 42, 38, 'olive'),
  hazardStripes(-64, 8, 26, 8),
  block(-59, -13, 17, 9, 'dark'),
];

const magnet = [
  plate(HORSESHOE, 'rust'),
  [-50, 24].map((y) => [
    hazardStripes(32, y + 1, 14, 24),
    block(46, y - 2, 22, 30, 'white'),
    rivets(62, y + 4, 3, 0, 9),
  ]),
  seam('M12,-50 v26 M12,24 v26'),
  [-44, 44].map((y) => rivets(8, y, 3, 9)),
];

const windings = [132, 180, 228].map((degrees) =>
  placed(
    { x: 10, degrees },
    block(21, -11, 32, 22, 'dark'),
    repeat(5, (turn) => tube(`M22,${turn * 4 - 8} H52`, 2.6, '#f0a050')),
  ),
);

const caughtScrap = [
  plate('M34,-6 l9,-5 l5,8 l-8,3 l-2,6Z', 'olive'),
  joint(58, 9, 4.5, 'dark'),
  plate('M62,-14 l11,3 l-3,5 l-6,-2Z', 'rust'),
];

export const lodestone: ShipDrawing = {
  scale: 0.85,
  body: [drive.nozzles, tug, magnet, windings, caughtScrap],
  lights: [
    stroke('M52,-21 Q44,0 52,21 M68,-22 Q74,0 68,22 M70,-34 Q94,0 70,34', PALETTE.kinetic, 1.3, 0.85),
    windows({ x: -57, y: -11, width: 5.5, height: 5 }, 2, 7.5, PALETTE.kinetic),
  ],
  jets: drive.jets,
  muzzles: [{ x: 70, y: 0 }],
  lamps: [],
};
