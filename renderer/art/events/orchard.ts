import { innards, rivets, tube } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { ellipse } from '../kit/paths.ts';
import { disc, dot, plate, rounded, seam } from '../kit/plates.ts';
import { fill, type Markup, placed, radialFill, repeat, stroke, verticalFill } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { glint } from '../ships/parts/facets.ts';
import { strewn, windows } from './parts/props.ts';
import { haze, type Tableau, tableau } from './parts/tableau.ts';

const DOME = 'M-146,56 C-150,-184 150,-184 146,56Z';
const BOUGHS = [
  [-62, -34, 34],
  [60, -36, 34],
  [-34, -68, 36],
  [30, -72, 36],
  [0, -40, 38],
] as const;

const apple: Markup = [
  disc(0, 0, 7, 'red'),
  stroke('M0,-6 l2,-5', '#6c3e30', 1.6),
  dot(-2, -2, 1.6, '#ffd8c8'),
];
const leaf = (index: number): Markup => fill('M-8,0 Q0,-8 8,0 Q0,6 -8,0Z', index % 2 ? '#a8e86a' : '#2f7a44');

const tree: Markup = [
  plate('M-30,54 Q-8,38 -12,6 L-48,-26 L-38,-32 L-2,-10 L30,-36 L40,-28 L12,6 Q10,40 32,54Z', 'umber'),
  seam('M-4,4 Q0,30 -10,50 M5,12 Q4,34 14,50'),
  BOUGHS.map(([x, y, radius]) =>
    placed(
      { x, y },
      radialFill(ellipse(0, 0, radius * 1.15, radius * 0.85), { 0: '#74c454', 100: '#1f6440' }),
      strewn(radius, { x: -radius, y: -radius * 0.7, width: radius * 2, height: radius * 1.4 }, leaf),
    ),
  ),
  repeat(13, (fruit) =>
    placed({ x: -78 + fruit * 13, y: -24 - ((fruit * 29) % (68 - Math.abs(fruit - 6) * 7)) }, apple),
  ),
  [-86, -62, 40].map((x) => placed({ x, y: 46 }, apple)),
];

const gardener: Markup = [
  tube('M112,54 V-4 M102,-4 h20 M103,-4 v-7 M112,-4 v-7 M121,-4 v-7 M92,30 H112', 2),
  rounded(72, 22, 24, 32, 'steel'),
  rounded(73, 6, 22, 16, 'dark'),
  plate('M64,8 L78,-4 H90 L104,8Z', 'gold'),
];

const glazing: Markup = [
  tube(`${DOME} M-118,56 C-124,-60 -70,-120 0,-124 C70,-120 124,-60 118,56`, 2.6, '#6fbfa8'),
  stroke('M-128,0 Q-116,-74 -60,-102', '#fff', 6, 0.4),
];

const foundation: Markup = [
  plate('M-132,68 H132 L84,108 H-84Z', 'dark'),
  innards({ x: -88, y: 76, width: 176, height: 28 }, 6),
  [-1, 1].map((side) => plate(`M${side * 140},68 H${side * 70} L${side * 50},116 H${side * 88}Z`, 'olive')),
  plate('M-24,74 H24 L12,132 H-12Z', 'steel'),
  rounded(-164, 54, 328, 20, 'white'),
  rivets(-152, 70, 20, 16),
];

export const orchard: Tableau = tableau(
  [haze(PALETTE.radiation), verticalFill(DOME, { 0: '#7fe9ff70', 100: '#ffe2a060' })],
  {
    body: [
      plate('M-144,56 Q0,30 144,56Z', 'mint'),
      tree,
      gardener,
      glazing,
      foundation,
      placed({ x: 164, y: -78, scale: 1.4, degrees: 30 }, apple),
      placed({ x: 186, y: -112 }, apple),
    ],
    lights: [
      windows(-138, 60, 14, 20.5, PALETTE.ally),
      stroke('M77,14 h8', LIGHT.red, 3),
      glint(-96, -78, 12),
    ],
  },
);
