import { hazardStripes } from '../kit/hazard.ts';
import { innards, nozzle, rivets, tube } from '../kit/machinery.ts';
import { INK, LIGHT } from '../kit/materials.ts';
import { block, disc, dot, plate, platePair } from '../kit/plates.ts';
import { type Markup, placed, stroke } from '../kit/svg.ts';
import { flame, gauge } from '../modules/bench.ts';
import { PALETTE } from '../palette.ts';
import { rocket } from '../ships/rocket.ts';
import { flying } from './parts/cast.ts';
import { windows } from './parts/props.ts';
import { haze, posed, type Tableau, tableau } from './parts/tableau.ts';

const casing: Markup = [
  platePair('M-96,-26 L-140,-70 L-168,-70 L-152,-14Z', 'red'),
  nozzle(-152, 0, 36, 18),
  plate('M-156,-16 Q-110,-40 -60,-40 H84 V40 H-60 Q-110,40 -156,16Z', 'olive'),
  plate('M-166,-4 H-104 L-90,0 L-104,4 H-166Z', 'red'),
  plate('M80,-40 C140,-40 166,-18 166,0 C166,18 140,40 80,40Z', 'red'),
  hazardStripes(56, -39, 20, 78),
  [-72, 46].map((x) => [block(x, -42, 9, 84, 'steel'), rivets(x + 4.5, -34, 7, 0, 11.4)]),
  plate('M-48,-22 H8 L16,-8 L6,20 H-48Z', 'dark'),
  innards({ x: -46, y: -20, width: 52, height: 38 }, 8),
  tube('M-30,10 C-40,60 -4,66 0,46 M-14,12 q4,44 30,44', 2.4, '#f2be3c'),
  gauge(29, -14, 11),
  block(162, -5, 16, 10, 'gold'),
];

const eye: Markup = [
  disc(114, -4, 22, 'steel'),
  disc(114, -4, 17, 'ivory'),
  disc(119, -8, 10, 'glass'),
  dot(120, -9, 5, INK),
  plate('M92,-8 A22 22 0 0 1 128,-22Z', 'red'),
  stroke('M126,24 q8,-5 16,-3', INK, 2),
];

const question: Markup = [
  stroke('M-13,-14 C-13,-34 16,-34 14,-14 C13,-4 0,-4 0,8', LIGHT.cyan, 5),
  dot(0, 21, 3.6, LIGHT.cyan),
];

export const torpedo: Tableau = tableau(
  haze(PALETTE.plasma),
  posed(
    { x: 10, y: 26, degrees: -10 },
    {
      body: [casing, eye],
      lights: [
        flame(-172, 0, 0.9, PALETTE.plasma, -90),
        dot(123, -12, 2, LIGHT.white),
        windows(-38, -4, 4, 10, PALETTE.radiation),
      ],
    },
  ),
  {
    body: [],
    lights: [
      placed({ x: 140, y: -94, degrees: 12 }, question),
      placed({ x: 96, y: -84, degrees: -14, scale: 0.55 }, question),
    ],
  },
  flying(rocket, { x: -60, y: -88, scale: 0.3, degrees: -10 }),
);
