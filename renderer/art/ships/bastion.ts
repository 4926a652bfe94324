import type { ShipDrawing } from '../drawing.ts';
import { innards, nozzle, tube, vents, rivets } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { bothSides } from '../kit/paths.ts';
import { disc, dot, plate, platePair } from '../kit/plates.ts';
import { fill, placed, stroke, type Markup } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';

const ENGINE_HEIGHTS = [-13, 13];

const tug = [
  ENGINE_HEIGHTS.map((y) => nozzle(-48, y, 18, 14)),
  plate('M-52,-20 L-36,-28 L14,-24 L14,24 L-36,28 L-52,20Z', 'dark'),
  innards({ x: -46, y: -14, width: 58, height: 28 }, 8),
  platePair('M-54,-15 L-48,-30 L-22,-33 L-8,-22 L-14,-11 L-40,-9Z', 'red'),
  [-26, 17].map((y) => vents(-42, y, 5, 9)),
  disc(-20, 0, 10, 'steel'),
  disc(-20, 0, 6.5, 'dark'),
];

const rams = [
  tube(bothSides('M-22,-27 L8,-41'), 4, '#b8c2dc'),
  tube(bothSides('M-24,-26 L-10,-33'), 7.5),
  [-25, 25].map((y) => disc(-25, y, 4.5, 'gold')),
];

function spike(x: number, y: number, degrees: number, length: number): Markup {
  return placed(
    { x, y, degrees },
    plate(`M0,-7.5 L${length},0 L0,7.5Z`, 'ivory'),
    fill(`M0,0 H${length} L0,7.5Z`, '#33253f', 0.45),
  );
}

const spikes = [
  spike(42, 0, 0, 30),
  [-1, 1].map((side) => [spike(40, side * 22, side * 7, 25), spike(33, side * 42, side * 16, 24)]),
];

const slab = [
  plate('M-6,-53 L28,-53 L41,-36 L47,0 L41,36 L28,53 L-6,53 L3,30 L3,-30Z', 'steel'),
  platePair('M-2,-52 L27,-52 L38,-36 L39,-30 L6,-30Z', 'red'),
  platePair('M6,-28 L39,-28 L43,-5 L6,-5Z', 'obsidian'),
  platePair('M24,-53 L31,-53 L43,-36 L48,-3 L39,-3 L35,-34Z', 'bone'),
  [-47, -34, 34, 47].map((y) => rivets(9, y, 3, 7)),
  [-22, 11].map((y) => vents(14, y, 5, 11)),
];

export const bastion: ShipDrawing = {
  scale: 0.85,
  body: [tug, rams, spikes, slab],
  lights: [
    stroke('M10,0 H42', PALETTE.kinetic, 3.4),
    stroke('M24,0 H41', LIGHT.white, 1.3),
    stroke(bothSides('M8,-29 H34'), PALETTE.kinetic, 1),
    dot(-20, 0, 3.6, LIGHT.red),
  ],
  jets: ENGINE_HEIGHTS.map((y) => ({ x: -62, y, size: 15 })),
  muzzles: [{ x: 72, y: 0 }],
  lamps: [],
};
