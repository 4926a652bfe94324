import { rivets, tube } from '../kit/machinery.ts';
import { INK, LIGHT, type Material } from '../kit/materials.ts';
import { rectangle } from '../kit/paths.ts';
import { block, dot, plate, rounded, seam } from '../kit/plates.ts';
import { fill, type Markup, placed, type Placement, stroke } from '../kit/svg.ts';
import { bulb } from '../modules/bench.ts';
import { PALETTE } from '../palette.ts';
import { shaft, strewn } from './parts/props.ts';
import { haze, posed, type Tableau, tableau } from './parts/tableau.ts';

const letter = (index: number): Markup => [
  block(-16, -11, 32, 22, index % 4 ? 'ivory' : 'tan'),
  stroke('M-15,-10 L0,3 L15,-10', '#7a6078', 1.1),
  dot(0, 3, 3, index % 3 ? '#d92f48' : '#3d86e0'),
];

function parcel(placement: Placement, paper: Material): Markup {
  return placed(
    placement,
    block(-20, -16, 40, 32, paper),
    stroke('M-20,0 H20 M0,-16 V16 M0,0 q-14,-14 -10,0 M0,0 q14,-14 10,0', '#fff6e6', 2),
  );
}

const pillarBox: Markup = [
  tube('M-96,50 H-40', 4),
  [block(-116, 6, 46, 88, 'glass'), seam('M-93,6 v88 M-116,28 h46 M-116,50 h46 M-116,72 h46')],
  tube('M0,-100 V-128', 2),
  plate('M-22,98 H22 L30,122 H-30Z', 'steel'),
  rounded(-46, -76, 92, 160, 'red'),
  stroke('M-32,-66 V72', '#fff', 7, 0.22),
  fill(rectangle(26, -72, 20, 150), INK, 0.25),
  plate('M-50,-80 Q0,-126 50,-80Z', 'red'),
  rounded(-56, -84, 112, 13, 'red'),
  rivets(-48, -77, 9, 12),
  rounded(-54, 76, 108, 28, 'dark'),
  rounded(-32, -60, 64, 16, 'gold'),
  fill(rectangle(-27, -56, 54, 8, 2), INK),
  plate('M-12,-28 H44 V62 H-12Z', 'dark'),
  plate('M-12,-28 L-54,-16 L-58,66 L-12,62Z', 'red'),
  block(-46, 0, 24, 30, 'ivory'),
  stroke('M-42,7 h16 M-42,14 h12 M-42,21 h16', INK, 1.3),
];

export const post: Tableau = tableau(
  [haze(PALETTE.sun), shaft({ x: -70, y: 16, degrees: -10 }, 260, 100, LIGHT.window)],
  posed({ x: -84, degrees: -14 }, { body: pillarBox, lights: bulb(0, -128, 4.4, PALETTE.kinetic) }),
  {
    body: [
      strewn(8, { x: -70, y: -14, width: 50, height: 56 }, letter),
      strewn(11, { x: -10, y: -60, width: 90, height: 120 }, letter),
      strewn(12, { x: 84, y: -116, width: 100, height: 210 }, letter),
      parcel({ x: 54, y: 90, degrees: 18 }, 'umber'),
      parcel({ x: 112, y: -20, degrees: -24, scale: 1.2 }, 'blue'),
    ],
    lights: [],
  },
);
