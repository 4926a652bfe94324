import type { ShipDrawing } from '../drawing.ts';
import { gun, innards, nozzle, vents } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { bothSides } from '../kit/paths.ts';
import { plate, platePair } from '../kit/plates.ts';
import { stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';

const tailFins = platePair('M-20,-10 L-48,-30 L-76,-34 L-44,-6Z', 'obsidian');

const scythes = [
  platePair('M-16,-12 L-24,-36 L-8,-38 L6,-12Z', 'dark'),
  platePair('M2,-32 L8,-23 L15,-29 L22,-21 L28,-27 L37,-19 L41,-25 L78,-17 L44,-38Z', 'bone'),
  platePair('M-52,-53 L-4,-51 L40,-40 L70,-22 L32,-31 L-2,-29 L-24,-34Z', 'obsidian'),
  platePair('M-52,-53 L-4,-51 L24,-44 L-4,-41 L-28,-42Z', 'red'),
];

const fuselage = [
  plate('M-48,-12 L-20,-21 L20,-16 L48,0 L20,16 L-20,21 L-48,12Z', 'obsidian'),
  innards({ x: -40, y: -6, width: 44, height: 14 }, 7),
  platePair('M-36,-9 L-18,-24 L18,-19 L50,-4 L16,-8 L-4,-6Z', 'red'),
  platePair('M8,-20 L18,-19 L50,-4 L18,-8Z', 'bone'),
  vents(-20, -18, 4, 7),
];

export const reaver: ShipDrawing = {
  scale: 0.85,
  body: [nozzle(-44, 0, 22, 16), tailFins, scythes, gun(28, 0, 40, 4), fuselage],
  lights: [
    stroke('M12,0 h24', LIGHT.red, 4),
    stroke('M20,0 h13', '#ffe0d0', 1.6),
    stroke(bothSides('M2,-35 L34,-36 L52,-29'), PALETTE.kinetic, 1.2),
  ],
  jets: [{ x: -60, y: 0, size: 18 }],
  muzzles: [{ x: 69, y: 0 }],
  lamps: [],
};
