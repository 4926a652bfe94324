import type { ShipDrawing } from '../drawing.ts';
import { vents } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { block, dot, plate, rounded } from '../kit/plates.ts';
import { stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { container } from './parts/cargo.ts';
import { engines } from './parts/engines.ts';
import { girder } from './parts/rigging.ts';

const drive = engines(12, { x: -58, y: -6, size: 16 }, { x: -58, y: 14, size: 16 });

const freight = [
  container(-42, -20, 'blue'),
  container(-10, -20, 'gold'),
  container(-28, -41, 'orange'),
  container(-42, 10, 'mint'),
  container(-10, 10, 'rust'),
];

const engineRoom = [rounded(-62, -17, 19, 42, 'white'), block(-62, 0, 19, 7, 'mint'), vents(-56, -12, 3, 8)];

const cab = [
  stroke('M30,-24 l-3,-18', '#9aa6c4', 1.3),
  plate('M23,-18 Q23,-26 32,-26 H44 Q62,-22 68,2 V20 Q68,28 58,28 H23Z', 'white'),
  plate('M23,6 H68 V14 H23Z', 'mint'),
  plate('M38,-19 H46 Q58,-15 62,-1 H38Z', 'glass'),
  stroke('M48,-18 l2,17', '#10162a', 1.6),
  vents(30, 18, 5, 6),
  rounded(56, 21, 16, 8, 'steel'),
];

export const hauler: ShipDrawing = {
  scale: 0.86,
  body: [
    drive.nozzles,
    block(-50, -2, 80, 14, 'dark'),
    girder([-44, 5], [24, 5], 7, '#9aa6c4'),
    freight,
    engineRoom,
    cab,
  ],
  lights: [dot(66, 10, 3, LIGHT.window), dot(27, -42, 2, PALETTE.ally), dot(30, -10, 2.6, LIGHT.window)],
  jets: drive.jets,
  muzzles: [{ x: 70, y: 10 }],
  lamps: [],
};
