import type { ShipDrawing } from '../drawing.ts';
import { hazardStripes } from '../kit/hazard.ts';
import { LIGHT, type Material } from '../kit/materials.ts';
import { ellipse } from '../kit/paths.ts';
import { block, disc, dot, plate, rounded, seam } from '../kit/plates.ts';
import { fill, type Markup, placed, type Placement, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { engines } from './parts/engines.ts';

const HORNS: Placement[] = [
  { x: -16, y: -16, degrees: -36, scale: 0.7 },
  { x: -12, y: 18, degrees: 30, scale: 0.62 },
  { x: 2, y: 0, degrees: -2, scale: 1.05 },
];

const drive = engines(13, { x: -54, y: 4, size: 22 });

function horn(material: Material): Markup {
  return [
    plate('M0,-5 Q36,-6 56,-25 V25 Q36,6 0,5Z', material),
    seam('M28,-9 q-3,9 0,18 M42,-15 q-4,15 0,30'),
    plate(ellipse(56, 0, 9, 26), 'ivory'),
    plate(ellipse(57, 0, 6.4, 21), 'dark'),
    block(2, -7, 9, 14, 'steel'),
  ];
}

const amplifier = [
  stroke('M-44,-20 l-6,-14 l6,-4 l-6,-10', '#9aa6c4', 1.4),
  rounded(-56, -22, 58, 48, 'olive'),
  hazardStripes(-54, 16, 54, 8),
  [disc(-38, -2, 13, 'rust'), disc(-38, -2, 9.5, 'dark'), disc(-38, -2, 4, 'steel')],
  block(-22, -16, 20, 26, 'dark'),
];

export const heckler: ShipDrawing = {
  scale: 0.86,
  body: [
    drive.nozzles,
    HORNS.map((place, index) => placed(place, horn(index === 2 ? 'gold' : 'rust'))),
    amplifier,
  ],
  lights: [
    HORNS.map((place) => placed(place, fill(ellipse(57, 0, 2.2, 7), PALETTE.ion))),
    stroke('M69,-13 q5,11 0,22 M73,-21 q9,19 0,38', PALETTE.ion, 1.5, 0.85),
    stroke('M-18,6 v-6 M-14,6 v-16 M-10,6 v-10 M-6,6 v-18', PALETTE.ion, 2),
    dot(-50, -48, 2, LIGHT.red),
  ],
  jets: drive.jets,
  muzzles: [{ x: 66, y: -2 }],
  lamps: [],
};
