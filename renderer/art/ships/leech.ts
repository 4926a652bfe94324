import type { ShipDrawing } from '../drawing.ts';
import { nozzle, tube } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { bothSides, ellipse, rectangle } from '../kit/paths.ts';
import { block, dot, plate, platePair, seam } from '../kit/plates.ts';
import { element, fill, placed, radialFill, repeat, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';

/** The body's segments, from tail to neck. */
const SEGMENTS = [
  { x: -56, y: 10, degrees: -4, scale: 0.52 },
  { x: -42, y: 5, degrees: -26, scale: 0.66 },
  { x: -26, y: -6, degrees: -28, scale: 0.82 },
  { x: -5, y: -13, degrees: -8, scale: 0.96 },
  { x: 18, y: -10, degrees: 14, scale: 1.05 },
];
const HEAD = { x: 54, y: 1, degrees: 8 };

const segment = [
  platePair('M6,-16 L-14,-35 L-9,-16Z', 'bone'),
  plate('M-14,-17 Q0,-23 12,-20 L12,20 Q0,23 -14,17 Q-19,0 -14,-17Z', 'obsidian'),
  plate('M-14,-17 Q0,-23 12,-20 L12,-7 Q-2,-9 -16,-5Z', 'red'),
  plate(rectangle(0, -24, 8, 48, 4), 'steel'),
];

const capacitorRing = stroke('M4,-19 Q2,0 4,19', PALETTE.ion, 2.2);

const PLUGS = [
  { x: -52, y: 40 },
  { x: -14, y: 47 },
];

const cables = [
  tube('M6,4 C4,36 -26,22 -48,39 M30,10 C30,40 10,46 -10,47', 3),
  tube('M-30,6 C-20,30 16,34 26,8', 2.4, '#b0304c'),
  PLUGS.map((plug) =>
    placed(plug, stroke(bothSides('M-3,-2 h-7'), '#f0dcc8', 1.5), block(-4, -4, 11, 8, 'bone')),
  ),
];

const mouth = [
  plate('M-28,-20 Q-14,-22 -2,-35 L-2,35 Q-14,22 -28,20 Q-33,0 -28,-20Z', 'red'),
  seam('M-29,-8 L-14,-12 M-29,8 L-14,12'),
  plate(ellipse(1, 0, 21, 36), 'obsidian'),
  radialFill(ellipse(4, 0, 16, 30), { 0: '#0c3a5a', 55: '#1a0a24', 100: '#84163a' }),
];

const teeth = element(
  'g',
  { transform: 'translate(4 0) scale(.56 1)' },
  repeat(12, (tooth) =>
    placed({ degrees: tooth * 30 }, fill(`M31,-6 L${tooth % 2 ? 18 : 13},0 L31,6Z`, '#f8ead8')),
  ),
);

export const leech: ShipDrawing = {
  scale: 0.87,
  body: [
    nozzle(-62, 10, 15, 12),
    cables,
    SEGMENTS.map((place) => placed(place, segment)),
    placed(HEAD, mouth, teeth),
  ],
  lights: [
    SEGMENTS.map((place) => placed(place, capacitorRing)),
    placed(HEAD, radialFill(ellipse(4, 0, 5, 9), { 0: LIGHT.white, 100: PALETTE.ion })),
    PLUGS.map(({ x, y }) => dot(x - 11, y, 1.6, PALETTE.ion)),
  ],
  jets: [{ x: -74, y: 10, size: 13 }],
  muzzles: [{ x: 60, y: 2 }],
  lamps: [],
};
