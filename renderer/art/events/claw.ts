import { hazardStripes } from '../kit/hazard.ts';
import { gun, nozzle, tube } from '../kit/machinery.ts';
import { INK, LIGHT } from '../kit/materials.ts';
import { arc } from '../kit/paths.ts';
import { block, disc, dot, plate, platePair, rounded, seam } from '../kit/plates.ts';
import { type Markup, placed, repeat, stroke } from '../kit/svg.ts';
import { around, bulb, gauge } from '../modules/bench.ts';
import { PALETTE } from '../palette.ts';
import { glint } from '../ships/parts/facets.ts';
import { chain, crate, girder, strewn } from './parts/props.ts';
import { haze, type Tableau, tableau } from './parts/tableau.ts';

const JUNK: readonly Markup[] = [
  crate({}, 'rust'),
  gun(-26, 0, 56, 8),
  [around(8, block(12, -4, 9, 8, 'gold')), disc(0, 0, 15, 'gold'), dot(0, 0, 5, INK)],
  nozzle(14, 0, 32, 28),
  plate('M-26,10 L-10,-16 L28,-12 L8,12Z', 'red'),
  [rounded(-20, -11, 40, 22, 'blue'), seam('M-9,-11 v22 M9,-11 v22')],
  gauge(0, 0, 14),
  plate('M-24,-8 L20,-14 L26,8 L-12,14Z', 'white'),
];
const junk = (index: number): Markup => JUNK[index % JUNK.length] ?? [];

const heap: Markup = [
  plate('M-130,112 L-70,70 L20,46 L110,66 L176,112Z', 'dark'),
  strewn(10, { x: -40, y: 54, width: 140, height: 22 }, junk),
  strewn(21, { x: -110, y: 82, width: 264, height: 22 }, junk),
  plate('M-190,106 H190 L170,134 H-170Z', 'rust'),
  hazardStripes(-170, 113, 340, 10),
];

const crane: Markup = [
  girder({ x: -150, y: 106, degrees: -90 }, 228, '#f2be3c'),
  girder({ x: -180, y: -120 }, 276, '#f2be3c'),
  tube('M-142,-60 L-90,-112', 4, '#f2be3c'),
  rounded(-176, -30, 58, 42, 'rust'),
  block(-152, -22, 28, 20, 'glass'),
  rounded(18, -132, 44, 26, 'steel'),
  chain({ x: 40, y: -106 }, { x: 40, y: -84 }, '#9aa6c4', 1.3),
];

const grab = placed(
  { x: 40, y: -72, degrees: 90 },
  placed({ x: 56, degrees: 30 }, rounded(-21, -21, 42, 42, 'violet'), disc(0, 0, 13, 'dark')),
  platePair('M0,-8 L26,-50 L62,-50 L92,-14 L58,-37 L33,-37 L14,-4Z', 'white'),
  [-43, 43].map((y) => disc(30, y, 6, 'gold')),
  rounded(-14, -20, 32, 40, 'red'),
);

export const claw: Tableau = tableau([haze(PALETTE.sun), haze(PALETTE.quantum, 40, -14, 90, 80)], {
  body: [crane, heap, grab],
  lights: [
    bulb(40, -16, 9, PALETTE.quantum),
    glint(58, -32, 11),
    repeat(7, (lamp) => dot(-130 + lamp * 22, -107, 2.6, lamp % 2 ? LIGHT.red : LIGHT.window)),
    bulb(112, 80, 5, PALETTE.radiation),
    placed(
      { x: 112, y: 80 },
      [16, 26].map((radius) => stroke(arc(radius, -90, -10), PALETTE.radiation, 1.6)),
    ),
  ],
});
