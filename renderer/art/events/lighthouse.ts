import { tube } from '../kit/machinery.ts';
import { INK, LIGHT } from '../kit/materials.ts';
import { block, plate } from '../kit/plates.ts';
import { clipped, fill, type Markup, placed } from '../kit/svg.ts';
import { bulb } from '../modules/bench.ts';
import { PALETTE } from '../palette.ts';
import { glint } from '../ships/parts/facets.ts';
import { reaver } from '../ships/reaver.ts';
import { arch, rock, shaft, windows } from './parts/props.ts';
import { haze, posed, type Tableau, tableau } from './parts/tableau.ts';

const TOWER = 'M-36,74 L-20,-58 H20 L36,74Z';

const tower: Markup = [
  plate(TOWER, 'white'),
  clipped(
    TOWER,
    [-40, 4, 48].map((y) => plate(`M-40,${y + 10} L40,${y - 10} v22 L-40,${y + 32}Z`, 'red')),
    fill('M8,-58 H40 V74 H16Z', INK, 0.25),
  ),
  plate(arch(-4, 74, 16, 26), 'dark'),
  plate('M-34,-66 H34 L20,-52 H-20Z', 'steel'),
  block(-17, -98, 34, 32, 'glass'),
  tube('M-33,-66 V-78 H33 V-66 M-22,-78 v12 M22,-78 v12', 1.6),
  plate('M-25,-97 Q-18,-116 0,-120 Q18,-116 25,-97Z', 'mint'),
  tube('M0,-120 V-132', 2, '#f2be3c'),
];

const cottage: Markup = [
  block(66, 22, 8, 20, 'rust'),
  block(30, 50, 52, 30, 'ivory'),
  plate('M26,52 L36,32 H76 L88,52Z', 'mint'),
];

const reef: Markup = [
  placed({ x: 132, y: 50, degrees: 50, scale: 0.5 }, reaver.body),
  rock(128, 84, 34, 'rust'),
  rock(176, 22, 17, 'rust'),
  rock(84, 6, 11, 'rust'),
  rock(180, 116, 13, 'rust'),
  rock(-176, 30, 15, 'rust'),
];

export const lighthouse: Tableau = tableau(
  [
    haze(PALETTE.ally),
    shaft({ x: -74, y: -78, degrees: 8 }, 262, 58, LIGHT.window),
    shaft({ x: -74, y: -78, degrees: 188 }, 130, 26, LIGHT.window),
  ],
  { body: reef, lights: [] },
  posed(
    { x: -68, y: 2, degrees: -4 },
    {
      body: [
        rock(-44, 96, 34, 'olive'),
        rock(60, 100, 32, 'olive'),
        rock(4, 98, 40, 'olive'),
        cottage,
        tower,
      ],
      lights: [
        bulb(0, -83, 7, LIGHT.window),
        glint(0, -83, 22),
        [-30, 14].map((y) => fill(arch(-2, y, 6, 11), LIGHT.window)),
        windows(42, 60, 2, 20),
      ],
    },
  ),
);
