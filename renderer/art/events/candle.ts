import { rivets, tube } from '../kit/machinery.ts';
import { INK, LIGHT } from '../kit/materials.ts';
import { circle, ellipse } from '../kit/paths.ts';
import { plate, rounded } from '../kit/plates.ts';
import { fill, type Markup, radialFill, stroke } from '../kit/svg.ts';
import { flame, gauge } from '../modules/bench.ts';
import { PALETTE } from '../palette.ts';
import { censer } from '../ships/censer.ts';
import { sentinel } from '../ships/sentinel.ts';
import { flying, reversed } from './parts/cast.ts';
import { arch, COIN, crate, strewn, windows } from './parts/props.ts';
import { haze, type Tableau, tableau } from './parts/tableau.ts';

const wax: Markup = [
  plate('M-50,-56 Q0,-44 50,-60 L56,92 H-56Z', 'ivory'),
  fill('M24,-52 L50,-60 L56,92 H28Z', '#7a6078', 0.35),
  [4, 56].map((y) => [rounded(-66, y, 132, 9, 'obsidian'), rivets(-58, y + 4.5, 9, 14.5)]),
  plate(
    'M-54,-60 Q0,-44 54,-64 Q62,-30 58,24 q-7,12 -13,0 V-22 q-6,-10 -11,0 V-8 q-7,12 -13,0 V-28 Q6,-38 -10,-28 v10 q-7,12 -13,0 v-8 q-6,-8 -11,0 V40 q-8,14 -15,0 V-6 Q-62,-20 -54,-60Z',
    'ivory',
  ),
  radialFill(ellipse(0, -56, 48, 9), { 0: '#fff6c8', 100: '#f5a05e' }),
  stroke('M0,-56 q-3,-8 2,-16', INK, 4),
];

const holder: Markup = [
  tube(circle(150, 76, 24), 9, '#f2be3c'),
  plate('M-84,96 Q-76,76 -54,82 Q0,92 54,80 Q80,78 90,96Z', 'ivory'),
  plate('M-150,92 H150 Q116,126 0,128 Q-116,126 -150,92Z', 'gold'),
  rounded(-156, 89, 312, 9, 'red'),
  plate('M-104,88 h30 v30 q-5,10 -9,0 v-12 q-4,-6 -8,0 v22 q-7,12 -13,0Z', 'ivory'),
];

const offerings: Markup = [
  crate({ x: -58, y: -96, degrees: 24, scale: 0.6 }, 'mint'),
  gauge(-88, -84, 8),
  crate({ x: 62, y: -104, degrees: -20, scale: 0.55 }, 'violet'),
  strewn(6, { x: 70, y: -110, width: 44, height: 40 }, () => COIN),
];

export const candle: Tableau = tableau(
  [haze(PALETTE.plasma), haze(PALETTE.kinetic, 0, -84, 130, 64)],
  {
    body: [wax, holder, offerings],
    lights: [
      flame(-2, -64, 2.3, PALETTE.plasma),
      [-18, 6, 30].map((x) => fill(arch(x, 48, 9, 22), PALETTE.plasma)),
      windows(-54, 108, 9, 14, LIGHT.red),
    ],
  },
  flying(censer, { x: -142, y: -40, scale: 0.62, degrees: -16 }, PALETTE.enemy),
  reversed(flying(sentinel, { x: -142, y: -36, scale: 0.5, degrees: -22 }, PALETTE.enemy)),
);
