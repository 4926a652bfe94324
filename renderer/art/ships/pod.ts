import type { ShipDrawing } from '../drawing.ts';
import { rivets } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { block, plate, platePair, rounded } from '../kit/plates.ts';
import { skull } from '../kit/skull.ts';
import { clipped, repeat, stroke } from '../kit/svg.ts';
import { engines } from './parts/engines.ts';
import { joint } from './parts/rigging.ts';
import { windows } from './parts/windows.ts';

const DRILL = 'M16,-18 L56,0 L16,18Z';

const drive = engines(11, { x: -30, y: 0, size: 20 });

const grapples = [
  platePair('M-18,-16 L-10,-31 L12,-32 L28,-22 L10,-26 L-4,-24 L-6,-14Z', 'bone'),
  [-27, 27].map((y) => joint(-8, y, 4, 'red')),
];

const drill = [
  plate(DRILL, 'white'),
  clipped(
    DRILL,
    repeat(5, (thread) => stroke(`M${14 + thread * 8},-20 q1,22 12,40`, '#2b324c', 2.6)),
  ),
];

const capsule = [
  plate('M-33,-12 L-24,-19 H12 V19 H-24 L-33,12Z', 'red'),
  block(-27, -19, 7, 38, 'obsidian'),
  rounded(9, -21, 9, 42, 'obsidian'),
  rivets(13.5, -15, 4, 0, 10),
  skull(-5, 0, 17),
];

export const pod: ShipDrawing = {
  scale: 0.82,
  body: [grapples, drive.nozzles, drill, capsule],
  lights: [stroke('M-23.5,-10 v20', LIGHT.red, 2), windows({ x: -15, y: -16, width: 4, height: 2.4 }, 3, 7)],
  jets: drive.jets,
  muzzles: [{ x: 56, y: 0 }],
  lamps: [],
};
