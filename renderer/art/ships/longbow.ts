import type { ShipDrawing } from '../drawing.ts';
import { nozzle, vents } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { bothSides, ellipse, rectangle } from '../kit/paths.ts';
import { block, disc, plate, platePair } from '../kit/plates.ts';
import { fill, placed, repeat, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';

const limbs = [
  platePair('M12,-4 Q14,-32 -20,-45 Q-30,-48 -28,-54 Q-42,-48 -30,-39 Q-8,-28 -8,-4Z', 'ivory'),
  platePair('M14,-4 Q15,-22 2,-35 L-2,-28 L-12,-30 Q-7,-18 -9,-4Z', 'red'),
  [-45, 45].map((y) => disc(-32, y, 4, 'steel')),
];

const barrel = [
  block(0, -2.5, 82, 5, 'steel'),
  platePair('M6,-8 L38,-6 L48,-2.5 L6,-2.5Z', 'bone'),
  repeat(3, (coil) => block(17 + coil * 8, -8.5, 3.5, 17, 'obsidian')),
  plate('M70,-3 L74,-6 L84,-5 L84,5 L74,6 L70,3Z', 'red'),
];

const stock = [
  platePair('M-40,-6 L-58,-18 L-70,-19 L-60,-5Z', 'red'),
  plate('M-60,-7 L-36,-12 L0,-11 L12,-5 L12,5 L0,11 L-36,12 L-60,7Z', 'obsidian'),
  plate('M-58,-7 L-36,-13 L-28,-13 L-34,0 L-28,13 L-36,13 L-58,7Z', 'red'),
  vents(-50, -4, 3, 8),
  plate(rectangle(-30, -5, 34, 10, 4), 'dark'),
];

const scope = [
  block(-14, -17, 12, 7, 'dark'),
  block(-26, -22, 40, 7, 'steel'),
  plate('M10,-22 L26,-25 L26,-12 L10,-15Z', 'steel'),
  block(24, -26, 4, 15, 'gold'),
];

export const longbow: ShipDrawing = {
  scale: 0.84,
  body: [nozzle(-58, 0, 13, 12), placed({ x: -12 }, limbs), barrel, stock, placed({ x: -14 }, scope)],
  lights: [
    stroke(bothSides('M-45,-44 L-58,-16'), PALETTE.radiation, 1.1),
    repeat(4, (rod) => fill(rectangle(-26 + rod * 7, -2.5, 5, 5, 1), PALETTE.radiation)),
    stroke('M14,0 H68', PALETTE.radiation, 1.1),
    fill(ellipse(15, -18.5, 1.8, 5), LIGHT.red),
  ],
  jets: [{ x: -70, y: 0, size: 12 }],
  muzzles: [{ x: 84, y: 0 }],
  lamps: [],
};
