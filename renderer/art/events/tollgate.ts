import { hazardStripes } from '../kit/hazard.ts';
import { gun, innards } from '../kit/machinery.ts';
import { INK, LIGHT } from '../kit/materials.ts';
import { rectangle } from '../kit/paths.ts';
import { block, disc, dot, plate, rounded, seam } from '../kit/plates.ts';
import { skull } from '../kit/skull.ts';
import { fill, type Markup, placed, repeat, stroke, verticalFill } from '../kit/svg.ts';
import { bulb } from '../modules/bench.ts';
import { PALETTE } from '../palette.ts';
import { reaver } from '../ships/reaver.ts';
import { rocket } from '../ships/rocket.ts';
import { flying, reversed } from './parts/cast.ts';
import { chain, crate, windows } from './parts/props.ts';
import { haze, posed, type Tableau, tableau } from './parts/tableau.ts';

const booth: Markup = [
  plate('M-56,56 H56 L30,96 L10,124 H-10 L-30,96Z', 'obsidian'),
  innards({ x: -30, y: 66, width: 60, height: 26 }, 3),
  block(-42, -44, 84, 96, 'olive'),
  block(-32, -32, 64, 44, 'dark'),
  verticalFill(rectangle(-28, -28, 56, 36), { 0: '#ffe2a0', 100: '#f5822e' }),
  fill('M-16,8 Q-14,-4 -5,-5 A8 8 0 0 1 -7,-15 H-15 Q0,-32 15,-15 H7 A8 8 0 0 1 5,-5 Q14,-4 16,8Z', INK),
  skull(0, 32, 24),
  rounded(-64, 50, 128, 14, 'steel'),
  hazardStripes(-60, 53, 120, 8),
  placed(
    { x: 4, y: -82, degrees: -12 },
    [-7, 5].map((y) => gun(0, y, 70, 6)),
    disc(0, 2, 19, 'obsidian'),
  ),
  plate('M-58,-42 L-36,-74 H36 L58,-42Z', 'red'),
  seam('M-20,-74 L-30,-42 M0,-74 V-42 M20,-74 L30,-42'),
];

const pole = placed(
  { x: -76, y: 28, degrees: -7 },
  [60, 200].map((x) => chain({ x, y: 6 }, { x, y: 26 })),
  rounded(-10, -8, 276, 16, 'white'),
  repeat(6, (band) => fill(`M${32 + band * 40},-7.5 h20 l-8,15 h-20Z`, '#d92f48')),
  disc(0, 0, 17, 'gold'),
  disc(0, 0, 7, 'dark'),
  disc(130, 0, 30, 'red'),
  block(110, -6, 40, 12, 'white'),
  crate({ x: 200, y: 40, degrees: 7 }, 'gold'),
  block(42, 26, 36, 22, 'ivory'),
  stroke('M48,33 h24 M48,41 h16', INK, 2),
);

export const tollgate: Tableau = tableau(
  haze(PALETTE.ally),
  posed(
    { x: -130, y: 4 },
    { body: booth, lights: [dot(4, -84, 4, LIGHT.red), windows(-12, 100, 3, 9, LIGHT.red)] },
  ),
  {
    body: pole,
    lights: [bulb(186, -4, 6, LIGHT.red), bulb(120, -6, 3.6, LIGHT.red), bulb(-10, 10, 3.6, LIGHT.red)],
  },
  reversed(flying(reaver, { x: -110, y: -84, scale: 0.62, degrees: 10 }, PALETTE.enemy)),
  flying(rocket, { x: 20, y: 102, scale: 0.26, degrees: -12 }),
);
