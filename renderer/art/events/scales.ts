import { rivets, tube } from '../kit/machinery.ts';
import { INK } from '../kit/materials.ts';
import { arc, circle } from '../kit/paths.ts';
import { disc, dot, plate, rounded, seam } from '../kit/plates.ts';
import { type Markup, placed, stroke } from '../kit/svg.ts';
import { around } from '../modules/bench.ts';
import { PALETTE } from '../palette.ts';
import { glint } from '../ships/parts/facets.ts';
import { rocket } from '../ships/rocket.ts';
import { chain, COIN, crate, windows } from './parts/props.ts';
import { haze, posed, type Tableau, tableau } from './parts/tableau.ts';

function pan(x: number, y: number): Markup {
  return [
    [-58, 58].map((rim) => chain({ x, y }, { x: x + rim, y: y + 112 }, '#e0c49c', 0.9)),
    plate(`M${x - 64},${y + 112} h128 q-14,24 -64,24 t-64,-24Z`, 'gold'),
    disc(x, y, 8, 'mint'),
  ];
}

const column: Markup = [
  plate('M-13,-70 H13 L20,92 H-20Z', 'mint'),
  seam('M-6,-40 L-9,90 M6,-40 L9,90'),
  [-2, 78].map((y) => rounded(-24, y, 48, 9, 'gold')),
  plate('M-36,90 H36 L62,116 H-62Z', 'olive'),
  rounded(-70, 114, 140, 14, 'steel'),
  rivets(-60, 121, 11, 12),
];

const beam = placed(
  { y: -76, degrees: -9 },
  plate('M-134,-4 Q0,-22 134,-4 V4 Q0,14 -134,4Z', 'mint'),
  rivets(-110, -1, 12, 20),
);

const dial = placed(
  { y: -84 },
  plate('M-12,-36 L0,-54 L12,-36Z', 'gold'),
  disc(0, 0, 39, 'gold'),
  disc(0, 0, 31, 'ivory'),
  stroke(arc(24, -150, -100), '#d92f48', 6),
  around(16, stroke('M24,0 h5', INK, 1.3)),
  stroke('M5,7 L-14,-21', INK, 3),
  dot(0, 0, 4.4, '#b8202f'),
);

const weights: Markup = [
  tube(circle(122, -32, 8), 4),
  plate('M98,16 L106,-26 H138 L146,16Z', 'steel'),
  stroke('M114,-12 h16 M122,-12 V6', '#dfe1e6', 3),
  crate({ x: 160, y: 4, scale: 0.8 }),
  [90, 82].map((x) => placed({ x, y: 12 - (x - 82) / 2 }, COIN)),
];

export const scales: Tableau = tableau(haze(PALETTE.ally), posed({ x: -126, y: 30, scale: 0.36 }, rocket), {
  body: [column, weights, beam, pan(-128, -56), pan(128, -96), dial],
  lights: [windows(-33, 102, 6, 12), glint(28, -112, 10)],
});
