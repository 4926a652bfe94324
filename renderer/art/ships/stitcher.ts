import type { ShipDrawing } from '../drawing.ts';
import { innards, nozzle, tube, vents, rivets } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { rectangle } from '../kit/paths.ts';
import { block, disc, dot, plate } from '../kit/plates.ts';
import { clipped, fill, placed, repeat, stroke } from '../kit/svg.ts';

const ARC_LIGHT = '#b8ffe6';
const HULL = 'M-58,-8 L-48,-16 L8,-16 L26,0 L26,20 L14,32 L-46,32 L-58,22Z';
const TORCHES = [
  { x: 54, y: -28, degrees: 48 },
  { x: 56, y: 30, degrees: -32 },
];

const crane = [
  tube('M-30,-14 L-14,-44 M-12,-16 L14,-42', 5, '#d8a038'),
  plate('M-44,-50 L-12,-52 L50,-35 L50,-28 L-14,-39 L-44,-40Z', 'gold'),
  stroke('M-10,-49 l5,9 l7,-6 l5,8 l7,-5 l5,7 l7,-4 l5,6 l6,-3', '#241420', 1.6),
  block(-50, -53, 15, 17, 'obsidian'),
  disc(-16, -45, 5, 'steel'),
];

const lowerArm = [tube('M0,28 L30,45 L54,31', 5, '#d8a038'), disc(30, 45, 5, 'steel')];

const torch = [
  block(0, -4, 13, 8, 'red'),
  plate('M13,-3 L22,-1 L22,1 L13,3Z', 'ivory'),
  disc(0, 0, 5.5, 'steel'),
];

const weldingArc = [
  fill('M24,-8 l1.5,6.5 l6.5,1.5 l-6.5,1.5 l-1.5,6.5 l-1.5,-6.5 l-3.5,-1.5 l3.5,-1.5Z', ARC_LIGHT),
  dot(24, 0, 2.2, LIGHT.white),
];

const patchwork = [
  plate('M-60,-18 L-26,-18 L-28,8 L-60,6Z', 'red'),
  plate('M-60,9 L-34,11 L-32,34 L-60,34Z', 'olive'),
  plate('M-30,16 L0,14 L2,34 L-30,34Z', 'rust'),
  plate('M3,12 L28,10 L28,34 L5,34Z', 'red'),
  plate('M-23,-18 L12,-18 L30,0 L28,9 L-6,10 L-22,2Z', 'bone'),
  rivets(-25, 20, 4, 7, -0.4),
  vents(-50, 16, 4, 9),
  vents(11, 16, 3, 8),
  repeat(5, (stitch) => stroke(`M${-31 - stitch * 0.4},${-13 + stitch * 4.5} l9,1`, '#fff0dc', 1.2)),
];

const gasBottles = [-44, -26].map((x) => plate(rectangle(x, 30, 17, 11, 5), 'mint'));

const cab = plate('M-4,-11 L8,-11 L21,1 L21,4 L-4,4Z', 'dark');

export const stitcher: ShipDrawing = {
  scale: 0.86,
  body: [
    crane,
    lowerArm,
    gasBottles,
    nozzle(-56, 8, 24, 15),
    plate(HULL, 'dark'),
    innards({ x: -40, y: 0, width: 50, height: 18 }, 6),
    clipped(HULL, patchwork),
    cab,
    TORCHES.map((place) => placed(place, torch)),
  ],
  lights: [
    TORCHES.map((place) => placed(place, weldingArc)),
    fill('M-1,-8 H7 L17,1.5 H-1Z', LIGHT.red),
    stroke('M-48,-4 h10 M-43,-9 v10', ARC_LIGHT, 2.6),
  ],
  jets: [{ x: -71, y: 8, size: 19 }],
  muzzles: [
    { x: 70, y: -10 },
    { x: 76, y: 17 },
  ],
  lamps: [],
};
