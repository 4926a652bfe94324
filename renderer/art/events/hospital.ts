import { nozzle, tube } from '../kit/machinery.ts';
import { rectangle } from '../kit/paths.ts';
import { block, disc, plate, platePair, rounded, seam } from '../kit/plates.ts';
import { fill, type Markup, placed, stroke } from '../kit/svg.ts';
import { around, bulb } from '../modules/bench.ts';
import { PALETTE } from '../palette.ts';
import type { Point } from '../picture.ts';
import { glint } from '../ships/parts/facets.ts';
import { rocket } from '../ships/rocket.ts';
import { shaft, windows } from './parts/props.ts';
import { haze, posed, type Tableau, tableau } from './parts/tableau.ts';

const saw: Markup = [
  placed(
    { x: 16 },
    around(12, fill('M15,-5 L26,0 L15,5Z', '#dfe1e6')),
    disc(0, 0, 18, 'white'),
    disc(0, 0, 5, 'red'),
  ),
];
const syringe: Markup = [
  stroke('M30,0 H56', '#fff', 1.6),
  rounded(0, -8, 34, 16, 'glass'),
  fill(rectangle(14, -5, 17, 10), PALETTE.radiation),
  block(-2, -12, 5, 24, 'white'),
];
const scalpel: Markup = [block(0, -3, 20, 6, 'steel'), plate('M18,-5 H50 Q40,10 18,6Z', 'white')];
const forceps = platePair('M0,-2 L16,-17 L40,-5 L17,-10 L6,2Z', 'white');

/** A jointed arm from the ship's belly, by way of an elbow, to a tool. */
function limb(elbow: Point, hand: Point, degrees: number, tool: Markup): Markup {
  return [
    tube(`M${elbow.x},${elbow.y} L${hand.x},${hand.y}`, 5, '#939db8'),
    tube(`M${elbow.x / 3},-30 L${elbow.x},${elbow.y}`, 8, '#dfe1e6'),
    disc(elbow.x, elbow.y, 8, 'mint'),
    placed({ ...hand, degrees }, tool, disc(0, 0, 5, 'mint')),
  ];
}

const arms: Markup = [
  limb({ x: -164, y: -6 }, { x: -166, y: 58 }, 70, saw),
  limb({ x: 166, y: -10 }, { x: 168, y: 50 }, 116, syringe),
  limb({ x: -112, y: 24 }, { x: -108, y: 68 }, 40, scalpel),
  limb({ x: 118, y: 22 }, { x: 106, y: 68 }, 140, forceps),
  limb({ x: -62, y: 14 }, { x: -56, y: 36 }, 66, forceps),
  limb({ x: 66, y: 12 }, { x: 62, y: 32 }, 110, scalpel),
];

const ward: Markup = [
  nozzle(-128, -70, 40, 24),
  plate('M-110,-96 L-136,-132 H-108 L-70,-100Z', 'mint'),
  rounded(30, -122, 60, 26, 'white'),
  plate(rectangle(-134, -106, 280, 72, 34), 'white'),
  plate('M-130,-56 H142 Q134,-34 112,-34 H-100 Q-122,-34 -130,-56Z', 'mint'),
  seam('M-90,-106 V-34 M-40,-106 V-56 M40,-106 V-56 M100,-106 V-34'),
  disc(0, -80, 27, 'mint'),
  stroke('M-15,-80 h30 M0,-95 v30', '#fff', 10),
  plate('M-30,-36 H30 Q28,-2 0,-2 Q-28,-2 -30,-36Z', 'steel'),
  disc(0, -20, 12, 'dark'),
];

export const hospital: Tableau = tableau(
  [haze(PALETTE.ally), shaft({ y: -18, degrees: 90 }, 160, 76, '#d9fbff')],
  posed({ y: 106, scale: 0.3, degrees: -4 }, rocket),
  {
    body: [arms, ward],
    lights: [
      bulb(0, -20, 8, PALETTE.ally),
      [-90, -76].map((y) => [windows(-112, y, 7, 11, PALETTE.engine), windows(44, y, 7, 11, PALETTE.engine)]),
      windows(40, -116, 5, 9, PALETTE.engine),
      glint(150, 88, 7),
    ],
  },
);
