import type { ShipDrawing } from '../drawing.ts';
import { nozzle, tube } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { bothSides, rectangle } from '../kit/paths.ts';
import { block, disc, dot, plate, platePair } from '../kit/plates.ts';
import { clipped, fill, repeat, stroke } from '../kit/svg.ts';

const CASING = 'M-40,-14 L-24,-27 L8,-27 L24,-13 L24,13 L8,27 L-24,27 L-40,14Z';

const lightningFins = [
  platePair('M2,-22 L-12,-40 L-22,-33 L-34,-46 L-60,-46 L-42,-36 L-46,-28 L-30,-16Z', 'gold'),
  platePair('M-34,-46 L-60,-46 L-42,-36 L-27,-38Z', 'white'),
];

const electrodes = [
  tube(bothSides('M8,-22 L24,-33 L42,-29'), 3.5),
  [-1, 1].map((side) => [disc(24, side * 33, 4, 'gold'), disc(44, side * 28, 4.5, 'white')]),
];

const teslaCoil = [
  block(16, -5, 40, 10, 'dark'),
  repeat(4, (turn) => plate(rectangle(26 + turn * 7, -16 + turn * 3, 5, 32 - turn * 6, 2.5), 'orange')),
  disc(58, 0, 6, 'white'),
];

const casing = [
  plate(CASING, 'gold'),
  clipped(
    CASING,
    repeat(2, (stripe) => stroke(`M${-30 + stripe * 11},-28 l-7,28 l7,28`, '#15151f', 5, 0.9)),
  ),
  platePair('M-14,-29 L9,-29 L26,-14 L19,-11 L6,-21 L-16,-21Z', 'white'),
  disc(3, 0, 16, 'steel'),
  disc(3, 0, 12.5, 'dark'),
];

export const sparky: ShipDrawing = {
  scale: 0.93,
  body: [lightningFins, nozzle(-38, 0, 24, 16), electrodes, teslaCoil, casing],
  lights: [
    fill('M7,-10 L-4,2 L2,2 L-1,10 L10,-3 L4,-3Z', '#fff3a0'),
    stroke('M45,-27 l7,6 l-3,5 l9,5 l-1,9 M45,27 l9,-4 l-2,-7 l8,-5 l-2,-9', LIGHT.cyan, 1.1),
    dot(58, 0, 4, LIGHT.cyan),
    [-28, 28].map((y) => dot(44, y, 2.2, LIGHT.cyan)),
  ],
  jets: [{ x: -54, y: 0, size: 19 }],
  muzzles: [{ x: 62, y: 0 }],
  lamps: [],
};
