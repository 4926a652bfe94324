import { tube } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { arc, circle, ringSegment } from '../kit/paths.ts';
import { disc, dot, plate, rounded } from '../kit/plates.ts';
import { fill, type Markup, placed, type Placement, repeat, squashed, stroke } from '../kit/svg.ts';
import { around } from '../modules/bench.ts';
import { PALETTE } from '../palette.ts';
import { glint } from '../ships/parts/facets.ts';
import { shaft, windows } from './parts/props.ts';
import { haze, posed, type Tableau, tableau } from './parts/tableau.ts';

const POCKETS = 20;
const PITCH = 360 / POCKETS;

const wheel = squashed(
  0.5,
  placed({ y: 40 }, disc(0, 0, 172, 'obsidian')),
  disc(0, 0, 176, 'rust'),
  disc(0, 0, 156, 'gold'),
  repeat(POCKETS, (pocket) => [
    fill(
      ringSegment(104, 150, pocket * PITCH + 0.6, (pocket + 1) * PITCH - 0.6),
      pocket === 7 ? '#1fa57c' : pocket % 2 ? '#20253a' : '#d92f48',
    ),
    stroke(arc(138, pocket * PITCH + 6, pocket * PITCH + 12), '#fff6e6', 6),
  ]),
  stroke(circle(0, 0, 124), '#f2be3c', 2),
  disc(0, 0, 98, 'mint'),
  around(8, tube('M20,0 H98', 7, '#f2be3c')),
);

const tower: Markup = [
  plate('M-44,6 Q0,26 44,6 L30,-30 H-30Z', 'ivory'),
  rounded(-36, -38, 72, 10, 'gold'),
  plate('M-22,-38 L-14,-72 H14 L22,-38Z', 'red'),
  tube('M-46,-76 H46', 6, '#f2be3c'),
  [-48, 48].map((x) => disc(x, -76, 8, 'gold')),
  plate('M-16,-72 Q-22,-92 0,-112 Q22,-92 16,-72Z', 'gold'),
];

function die(placement: Placement): Markup {
  const pips = [
    [-9, -9],
    [9, -9],
    [0, 0],
    [-9, 9],
    [9, 9],
  ] as const;
  return placed(
    placement,
    plate('M-17,-16 L-7,-27 H27 V7 L16,17Z', 'bone'),
    rounded(-18, -18, 36, 36, 'ivory'),
    pips.map(([x, y]) => dot(x, y, 3.4, '#b8202f')),
  );
}

export const casino: Tableau = tableau(
  [haze(PALETTE.enemy), [-128, -58].map((degrees) => shaft({ y: 10, degrees }, 160, 30, PALETTE.kinetic))],
  posed(
    { y: 14, degrees: -8 },
    {
      body: [plate('M-50,90 H50 L14,126 H-14Z', 'steel'), wheel, tower, disc(84, 34, 11, 'white')],
      lights: [
        squashed(0.5, around(32, dot(166, 0, 3.4, LIGHT.window))),
        windows(-26, -20, 6),
        windows(-30, -6, 7),
        windows(-11, -56, 3),
        glint(0, -114, 15),
        windows(-40, 95, 7, 12, PALETTE.enemy),
      ],
    },
  ),
  {
    body: [die({ x: -150, y: -84, degrees: -22 }), die({ x: 154, y: -98, degrees: 28, scale: 0.8 })],
    lights: [],
  },
);
