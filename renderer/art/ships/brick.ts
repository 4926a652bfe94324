import type { ShipDrawing } from '../drawing.ts';
import { hazardStripes } from '../kit/hazard.ts';
import { rivets, tube, vents } from '../kit/machinery.ts';
import { rectangle } from '../kit/paths.ts';
import { block, dot, plate, rounded, seam } from '../kit/plates.ts';
import { clipped, repeat, stroke } from '../kit/svg.ts';
import { engines } from './parts/engines.ts';
import { joint, piston } from './parts/rigging.ts';

const EYES = '#ffe08a';
const RIOT_PLATE = 'M34,-50 L52,-48 Q66,-26 66,0 Q66,28 52,50 L34,52 Q40,0 34,-50Z';

const drive = engines(14, { x: -44, y: -12, size: 17 }, { x: -44, y: 10, size: 17 });

const treads = [
  plate(rectangle(-48, 22, 72, 22, 11), 'dark'),
  repeat(4, (wheel) => joint(-37 + wheel * 16.6, 33, 7.5, 'white')),
];

const box = [
  rounded(-46, -32, 68, 58, 'white'),
  block(-46, 6, 68, 20, 'orange'),
  seam('M-46,16 H22 M-28,6 v10 M-6,6 v10 M14,6 v10 M-38,16 v10 M-17,16 v10 M4,16 v10'),
  vents(-38, -22, 4, 18),
  rounded(-18, -22, 38, 18, 'dark'),
  plate('M-22,-29 H22 L27,-17 L-22,-23Z', 'steel'),
];

const beacon = [rounded(-30, -44, 12, 12, 'orange'), block(-34, -36, 20, 5, 'steel')];

const shield = [
  piston([8, 12], [40, 12], 10),
  joint(6, 12, 8, 'white'),
  plate(RIOT_PLATE, 'white'),
  clipped(
    RIOT_PLATE,
    hazardStripes(30, 20, 40, 14),
    block(30, -54, 40, 14, 'orange'),
    block(30, 42, 40, 14, 'orange'),
  ),
  block(43, -26, 17, 9, 'glass'),
  tube('M34,-50 Q40,0 34,52', 4),
  rivets(46, -8, 3, 0, 10),
  seam('M54,-6 l6,9 M58,-8 l4,6'),
];

export const brick: ShipDrawing = {
  scale: 0.86,
  body: [drive.nozzles, beacon, treads, box, shield],
  lights: [stroke('M-8,-13 l7,1.4 M8,-11.6 l7,-0.6', EYES, 4), dot(-24, -40, 2.8, '#ffb050')],
  jets: drive.jets,
  muzzles: [{ x: 66, y: 0 }],
  lamps: [],
};
