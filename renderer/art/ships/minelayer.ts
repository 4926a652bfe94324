import type { ShipDrawing } from '../drawing.ts';
import { gun, innards, rivets, vents } from '../kit/machinery.ts';
import { plate, rounded } from '../kit/plates.ts';
import { clipped, fill, placed, type Placement, repeat } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { mine } from './mine.ts';
import { engines } from './parts/engines.ts';
import { chain, girder } from './parts/rigging.ts';
import { windows } from './parts/windows.ts';

const HULL = 'M-52,-36 L-30,-46 H22 L56,-32 L78,-8 L70,4 L36,10 L24,-6 H-52Z';
const MINES: Placement[] = [
  { x: 4, y: 14, scale: 0.52 },
  { x: -27, y: 20, scale: 0.56, degrees: 20 },
  { x: -58, y: 33, scale: 0.6, degrees: 36 },
];

const drive = engines(16, { x: -52, y: -24, size: 22 });

const rack = [
  MINES.map(({ x = 0, y = 0 }) => chain([x, -8], [x, y - 8], 4, '#b99f9e')),
  MINES.map((place) => placed(place, mine.body)),
  girder([-72, -5], [26, -5], 7, '#b99f9e'),
];

const armour = [
  innards({ x: -48, y: -26, width: 76, height: 18 }, 4),
  repeat(3, (scale) =>
    placed(
      { x: -scale * 27 },
      plate('M-2,-50 H24 L30,-30 L24,-22 H2Z', scale === 1 ? 'obsidian' : 'red'),
      rivets(7, -27, 3, 7),
    ),
  ),
  plate('M26,-48 L82,-14 V14 H34 L26,-8 L34,-28Z', 'obsidian'),
  plate('M38,-1 L80,-8 V14 H36Z', 'bone'),
  vents(46, 1, 5, 5),
  plate('M40,-28 L54,-25 L66,-12 H42Z', 'dark'),
];

const fins = [
  plate('M-16,-44 L-42,-56 L-52,-55 L-38,-38Z', 'bone'),
  gun(38, 14, 32, 4),
  rounded(30, 4, 20, 14, 'red'),
];

export const minelayer: ShipDrawing = {
  scale: 0.83,
  body: [fins, drive.nozzles, plate(HULL, 'dark'), clipped(HULL, armour), rack],
  lights: [
    MINES.map((place) => placed(place, mine.lights)),
    fill('M44,-24 L53,-22 L60,-15 H45Z', PALETTE.radiation),
    windows({ x: -18, y: -39, width: 3, height: 6 }, 3, 6, PALETTE.radiation),
  ],
  jets: drive.jets,
  muzzles: [{ x: 71, y: 14 }],
  lamps: [],
};
