import type { ShipDrawing } from '../drawing.ts';
import { INK } from '../kit/materials.ts';
import { block, disc, dot, plate } from '../kit/plates.ts';
import { fill, placed, type Placement, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { engines } from './parts/engines.ts';
import { glint } from './parts/facets.ts';

const TILT = { degrees: -12 };
const DICE: Placement[] = [
  { x: 52, y: -26, degrees: 18, scale: 1.15 },
  { x: 56, y: 16, degrees: -24, scale: 0.9 },
  { x: 28, y: 38, degrees: 40, scale: 0.66 },
];

const drive = engines(14, { x: -34, y: 8, size: 20 });

const die = [
  plate('M0,-12 L11,-6 V6 L0,12 L-11,6 V-6Z', 'white'),
  fill('M0,0 L11,-6 V6 L0,12Z', '#562a8a', 0.75),
  fill('M0,-12 L11,-6 L0,0 L-11,-6Z', '#fff', 0.8),
  [dot(0, -6, 2, '#562a8a'), dot(-7.5, -0.5, 1.6, INK), dot(-3.5, 6, 1.6, INK)],
];

/** A hand of cards, fanned where another drone would have a fin. */
const cards = [-78, -54, -30].map((degrees, card) =>
  placed(
    { x: -14, y: 2, degrees },
    block(-9, -52, 18, 36, 'white'),
    fill('M0,-48 l4.5,6 l-4.5,6 l-4.5,-6Z', card === 1 ? INK : '#d92f48'),
  ),
);

const head = [
  plate('M-14,20 L-34,42 L-20,41 L4,24Z', 'violet'),
  plate('M-32,-8 L-18,-24 H16 L32,-8 L28,16 L10,28 H-18 L-32,16Z', 'white'),
  plate('M-32,-8 L-18,-24 H-12 L-20,0 L-10,28 H-18 L-32,16Z', 'violet'),
  plate('M-10,-14 H20 L28,-5 L25,13 L9,22 H-4 L-13,2Z', 'dark'),
  disc(15, -3, 11, 'gold'),
  disc(15, -3, 8, 'dark'),
];

const hat = placed(
  { x: 4, y: -23, degrees: 16 },
  plate('M-12,0 L-15,-24 H15 L12,0Z', 'violet'),
  block(-13, -9, 26, 6, 'gold'),
  plate('M-23,-5 Q0,0 23,-5 Q22,3 0,3 Q-22,3 -23,-5Z', 'obsidian'),
);

export const jinx: ShipDrawing = {
  scale: 0.88,
  body: [cards, drive.nozzles, placed(TILT, head, hat), DICE.map((place) => placed(place, die))],
  lights: [
    placed(
      TILT,
      dot(15, -3, 4.6, '#f0d0ff'),
      stroke('M-7,-5 l6,3 l-6,3 M-2,11 Q7,18 17,11', PALETTE.quantum, 2.2),
    ),
    DICE.map((place) =>
      placed(
        place,
        [3, 5.5, 8].map((x) => dot(x, 11.5 - x * 1.55, 1.3, '#f0d0ff')),
      ),
    ),
    stroke('M62,-11 q3,7 0,13 M49,30 q-4,5 -10,7', PALETTE.quantum, 1.2),
    [glint(38, -42, 6, PALETTE.quantum), glint(42, 2, 5, PALETTE.quantum)],
  ],
  jets: drive.jets,
  muzzles: [{ x: 60, y: -4 }],
  lamps: [],
};
