import type { ShipDrawing } from '../drawing.ts';
import { gun, nozzle, tube } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { bothSides } from '../kit/paths.ts';
import { disc, dot, plate, platePair, seam } from '../kit/plates.ts';

const solarVanes = [
  tube(bothSides('M-8,-8 L-16,-20'), 2.5),
  platePair('M-36,-28 L-8,-28 L-2,-17 L-30,-17Z', 'white'),
  platePair('M-33,-26.5 L-9,-26.5 L-5,-18.5 L-29,-18.5Z', 'glass'),
  seam(bothSides('M-25,-27 l4,9 M-17,-27 l4,9')),
];

const turret = [
  disc(-7, 0, 15, 'white'),
  plate('M-2,-13 L11,-11 L15,0 L11,11 L-2,13 L2,0Z', 'orange'),
  disc(-9, 0, 7.5, 'dark'),
];

export const gunner: ShipDrawing = {
  scale: 0.98,
  body: [solarVanes, nozzle(-19, 0, 13, 12), [-6, 6].map((y) => gun(6, y, 38, 3.8)), turret],
  lights: [dot(-9, 0, 3.6, LIGHT.cyan), dot(-8.5, 0, 1.7, LIGHT.white)],
  jets: [{ x: -31, y: 0, size: 11 }],
  muzzles: [
    { x: 45, y: -6 },
    { x: 45, y: 6 },
  ],
  lamps: [],
};
