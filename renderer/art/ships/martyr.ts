import type { ShipDrawing } from '../drawing.ts';
import { guardianEye } from '../kit/eye.ts';
import { INK } from '../kit/materials.ts';
import { block, disc, plate, platePair } from '../kit/plates.ts';
import { clipped, element, fill, type Markup, placed, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { engines } from './parts/engines.ts';

const BOMB = 'M-46,-9 Q-20,-32 18,-32 Q58,-30 60,0 Q58,30 18,32 Q-20,32 -46,9Z';

const drive = engines(12, { x: -48, y: 0, size: 16 });

/** A strip of scripture along `path`. */
function prayerBand(path: string): Markup {
  const script = {
    d: path,
    fill: 'none',
    stroke: '#84163a',
    'stroke-width': 3,
    'stroke-dasharray': '1 1.6 2.4 1.4 1 3',
  };
  return [stroke(path, INK, 9.4, 0.7), stroke(path, '#f0dcc8', 8), element('path', script)];
}

const streamers = ['M-4,-28 Q-18,-50 -38,-44 T-72,-46', 'M-2,28 Q-14,48 -32,44 T-62,48'].map(prayerBand);

const fins = [
  platePair('M-22,-16 L-44,-32 L-62,-30 L-56,-12 L-44,-4Z', 'violet'),
  block(-64, -31, 5, 62, 'bone'),
];

const casing = [
  plate(BOMB, 'violet'),
  clipped(
    BOMB,
    plate('M42,-34 Q32,0 42,34 H64 V-34Z', 'obsidian'),
    ['M-28,-30 L-14,34', 'M2,-36 L-30,30', 'M-8,-36 L12,36'].map(prayerBand),
  ),
  disc(-18, 5, 5, 'red'),
  disc(28, 0, 17, 'bone'),
  disc(28, 0, 14, 'dark'),
];

const fuse = [block(56, -3, 16, 6, 'gold'), block(70, -7, 5, 14, 'gold')];

const candles = [
  { x: 16, y: -44 },
  { x: 26, y: -40 },
  { x: 35, y: -36 },
];

export const martyr: ShipDrawing = {
  scale: 0.85,
  body: [
    streamers,
    drive.nozzles,
    fins,
    fuse,
    candles.map(({ x, y }) => block(x - 2.5, y, 5, 16, 'ivory')),
    casing,
  ],
  lights: [
    guardianEye(28, 0, 11),
    candles.map((place) => placed(place, fill('M0,-9 Q5,-1 0,-1 Q-5,-1 0,-9Z', '#ffc060'))),
    stroke('M46,-16 l5,5 l-2,6 l6,4 M44,20 l6,-6 l-1,-5', PALETTE.plasma, 1.4),
  ],
  jets: drive.jets,
  muzzles: [{ x: 75, y: 0 }],
  lamps: [{ x: 28, y: 0, size: 80, colour: PALETTE.plasma }],
};
