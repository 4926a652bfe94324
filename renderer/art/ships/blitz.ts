import type { ShipDrawing } from '../drawing.ts';
import { gun, innards, nozzle, vents } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { disc, dot, plate, platePair } from '../kit/plates.ts';
import { stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';

const wings = [
  platePair('M-6,-12 L-34,-40 L-62,-48 L-48,-28 L-40,-8Z', 'orange'),
  platePair('M-34,-40 L-62,-48 L-56,-39 L-27,-32Z', 'white'),
];

const chassis = [
  plate('M-44,-15 L8,-20 L44,-7 L50,0 L44,7 L8,20 L-44,15Z', 'dark'),
  innards({ x: -40, y: -8, width: 50, height: 20 }, 2),
];

const armour = [
  plate('M-42,-8 L-34,-22 L6,-25 L40,-12 L52,-3 L18,-8 L8,-2 L-22,-2Z', 'orange'),
  plate('M-36,12 L8,9 L18,12 L46,6 L32,17 L4,24 L-28,22Z', 'white'),
  plate('M-10,-24 L-2,-24 L4,-2 L-4,-2Z', 'white'),
  vents(-28, -17, 4, 9),
];

export const blitz: ShipDrawing = {
  scale: 0.92,
  body: [
    wings,
    nozzle(-40, 0, 24, 18),
    gun(6, -19, 58, 4.5),
    gun(6, 19, 58, 4.5),
    chassis,
    armour,
    disc(26, 1, 8, 'steel'),
  ],
  lights: [
    dot(27, 1, 4.6, PALETTE.plasma),
    dot(28, 1, 2.3, LIGHT.white),
    stroke('M-30,5 h32', PALETTE.plasma, 1.4),
  ],
  jets: [{ x: -58, y: 0, size: 20 }],
  muzzles: [
    { x: 65, y: -19 },
    { x: 65, y: 19 },
  ],
  lamps: [],
};
