import { rivets } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { circle } from '../kit/paths.ts';
import { disc, dot, plate, rounded, seam } from '../kit/plates.ts';
import { fill, type Markup, placed, radialFill } from '../kit/svg.ts';
import { around, filament } from '../modules/bench.ts';
import { PALETTE } from '../palette.ts';
import { glint } from '../ships/parts/facets.ts';
import { arch, taper } from './parts/props.ts';
import { haze, type Tableau, tableau } from './parts/tableau.ts';

const sunburst = placed(
  { y: -30 },
  around(12, plate('M58,-9 L108,0 L58,9Z', 'gold')),
  placed({ degrees: 15 }, around(12, plate('M58,-7 L90,0 L58,7Z', 'red'))),
  disc(0, 0, 66, 'gold'),
  around(16, dot(59, 0, 3, '#84163a')),
  radialFill(circle(0, 0, 52), { 0: '#ff8a5a', 55: '#84163a', 100: '#22030f' }),
);

const splinter = placed(
  { y: -30, degrees: 36 },
  plate('M-14,34 L-18,6 L-8,-22 L10,-48 L14,-10 L18,24 L8,18 L4,38 L-5,26Z', 'ivory'),
  plate('M-14,34 L-18,6 L16,2 L18,24 L8,18 L4,38 L-5,26Z', 'obsidian'),
  seam('M-8,-22 L14,-14'),
);

const altar: Markup = [
  plate('M-10,34 H10 L8,66 L42,92 H-42 L-8,66Z', 'gold'),
  disc(0, 62, 13, 'red'),
  [-1, 1].map((side) =>
    plate(
      `M${side * 60},102 L${side * 176},84 L${side * 196},52 L${side * 186},104 L${side * 90},126Z`,
      'red',
    ),
  ),
  plate('M-150,100 H150 L110,132 H-110Z', 'obsidian'),
  rounded(-164, 90, 328, 13, 'bone'),
  rivets(-152, 97, 20, 16),
];

export const relic: Tableau = tableau(
  [haze(PALETTE.enemy), haze(PALETTE.kinetic, 0, -30, 130, 118)],
  {
    body: [altar, sunburst, splinter],
    lights: [
      placed({ y: -30, degrees: 36 }, filament('M-14,8 L13,4', LIGHT.red, 2.6)),
      glint(28, -62, 14),
      [-84, -56, -28, 0, 28, 56, 84].map((x) => fill(arch(x, 124, 9, 15), PALETTE.enemy)),
    ],
  },
  ...[-1, 1].flatMap((side) =>
    [16, 30, 22, 52, 38, 74].map((height, place) => taper(side * (56 + place * 19), 90, height)),
  ),
);
