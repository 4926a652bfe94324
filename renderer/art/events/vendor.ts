import { hazardStripes } from '../kit/hazard.ts';
import { nozzle, vents } from '../kit/machinery.ts';
import { INK, LIGHT, type Material } from '../kit/materials.ts';
import { circle, rectangle } from '../kit/paths.ts';
import { block, disc, dot, plate, rounded } from '../kit/plates.ts';
import { fill, type Markup, placed, repeat, stroke, verticalFill } from '../kit/svg.ts';
import { bulb } from '../modules/bench.ts';
import { PALETTE } from '../palette.ts';
import { glint } from '../ships/parts/facets.ts';
import { rocket } from '../ships/rocket.ts';
import { flying, reversed } from './parts/cast.ts';
import { COIN, strewn, windows } from './parts/props.ts';
import { group, haze, posed, type Tableau, tableau } from './parts/tableau.ts';

const STOCK: readonly Material[] = ['mint', 'orange', 'violet', 'blue', 'white'];

const cabinet: Markup = [
  [-1, 1].map((side) => nozzle(side * 44 - 60, side * 60, 26, 20)),
  plate('M78,-120 L102,-108 V108 L78,122Z', 'obsidian'),
  rounded(-104, -122, 186, 244, 'red'),
  rounded(-94, -114, 166, 24, 'dark'),
  rounded(-94, -84, 120, 158, 'steel'),
  verticalFill(rectangle(-89, -79, 110, 148), { 0: '#3fa8d0', 100: '#12264e' }),
  rounded(32, -84, 42, 120, 'white'),
  block(38, -77, 30, 15, 'dark'),
  repeat(9, (key) =>
    fill(rectangle(38 + (key % 3) * 11, -54 + Math.floor(key / 3) * 11, 8, 8, 2), '#2b324c'),
  ),
  disc(53, 8, 13, 'gold'),
  stroke('M53,1 v14', INK, 3),
  rounded(41, 48, 24, 22, 'dark'),
  rounded(-88, 84, 110, 26, 'dark'),
  hazardStripes(-82, 88, 98, 6),
  vents(38, 86, 8, 22),
];

const shelves = repeat(3, (shelf) =>
  placed(
    { y: -38 + shelf * 49 },
    repeat(4, (slot) => {
      const x = -73 + slot * 26;
      const ware = [
        rounded(x - 9, -30, 18, 29, STOCK[(shelf * 3 + slot) % STOCK.length] ?? 'white'),
        dot(x, -20, 4, '#fff6e6'),
      ];
      return [shelf === 1 && slot > 1 ? [] : ware, stroke(circle(x, -7, 7), '#dfe1e6', 1.4)];
    }),
    block(-89, 0, 110, 6, 'steel'),
  ),
);

const prize = posed(
  { x: -6, y: 8, degrees: 32 },
  {
    body: [rounded(-17, -17, 34, 34, 'gold'), disc(0, 0, 10, 'dark')],
    lights: [bulb(0, 0, 6, PALETTE.kinetic), glint(-17, -17, 11)],
  },
);

const sign: Markup = [
  repeat(9, (lamp) => bulb(-81 + lamp * 17.5, -102, 4.4, lamp === 6 ? '#5a4030' : LIGHT.window)),
  windows(42, -71, 3, 9, PALETTE.radiation),
];

export const vendor: Tableau = tableau(
  haze(PALETTE.enemy),
  posed(
    { x: -30, degrees: 9 },
    group(
      { body: [cabinet, shelves, fill('M-89,-20 L-40,-79 H-16 L-89,10Z', '#fff', 0.16)], lights: sign },
      prize,
    ),
  ),
  { body: strewn(7, { x: 84, y: 50, width: 90, height: 64 }, () => COIN), lights: [] },
  reversed(flying(rocket, { x: -128, y: -16, scale: 0.24, degrees: 8 })),
);
