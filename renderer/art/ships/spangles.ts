import type { ShipDrawing } from '../drawing.ts';
import { gun, nozzle, vents } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { bothSides, circle } from '../kit/paths.ts';
import { block, disc, dot, plate, platePair } from '../kit/plates.ts';
import { stroke } from '../kit/svg.ts';

const outriggers = [
  block(-14, -36, 12, 72, 'dark'),
  platePair('M-58,-50 L-18,-44 Q24,-42 62,-18 Q20,-28 -8,-25 L-34,-29Z', 'white'),
  platePair('M-58,-50 L-18,-44 L-4,-43 L-16,-26 L-34,-29Z', 'blue'),
];

const pod = [
  plate('M-42,-12 Q-14,-28 16,-19 Q36,-12 40,0 Q36,12 16,19 Q-14,28 -42,12Z', 'blue'),
  plate('M-42,-12 Q-28,-20 -14,-22 L-20,0 L-14,22 Q-28,20 -42,12Z', 'white'),
  vents(-35, -5, 3, 10),
];

const lens = [disc(11, 0, 15, 'white'), disc(12, 0, 11, 'dark')];

export const spangles: ShipDrawing = {
  scale: 0.92,
  body: [nozzle(-38, 0, 22, 18), outriggers, gun(20, 0, 42, 4), pod, lens],
  lights: [
    stroke(circle(13, 0, 6.5), LIGHT.cyan, 2.4),
    dot(14, 0, 2.6, LIGHT.white),
    stroke(bothSides('M4,-33 Q26,-31 44,-24'), LIGHT.cyan, 1.5),
  ],
  jets: [{ x: -56, y: 0, size: 18 }],
  muzzles: [{ x: 63, y: 0 }],
  lamps: [],
};
