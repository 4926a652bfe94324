import type { ShipDrawing } from '../drawing.ts';
import { gun, nozzle } from '../kit/machinery.ts';
import { INK, type Material } from '../kit/materials.ts';
import { rectangle } from '../kit/paths.ts';
import { disc, dot, plate, rounded } from '../kit/plates.ts';
import { skull } from '../kit/skull.ts';
import { fill, type Markup, placed, repeat } from '../kit/svg.ts';
import { flame } from '../modules/bench.ts';
import { PALETTE } from '../palette.ts';
import { reaver } from '../ships/reaver.ts';
import { scorcher } from '../ships/scorcher.ts';
import { flying, reversed, spacewalker } from './parts/cast.ts';
import { bunting, strewn } from './parts/props.ts';
import { haze, type Subject, type Tableau, tableau } from './parts/tableau.ts';

function tier(top: number, half: number, height: number): Markup {
  const swags = repeat(Math.round(half / 11), () => 'q-11,18 -22,0').join(' ');
  return [
    rounded(-half, top, half * 2, height, 'ivory'),
    plate(`M${-half},${top - 2} H${half} v8 ${swags}Z`, 'red'),
    repeat(half / 5.5, (pearl) => dot(5.5 - half + pearl * 11, top + height - 4, 3.4, '#f2be3c')),
  ];
}

const cake: Markup = [
  [-56, 0, 56].map((x) => placed({ x, y: 92, degrees: -90 }, nozzle(0, 0, 30, 18))),
  [0, 180].map((degrees) => placed({ y: 62, degrees }, gun(70, 0, 52, 8))),
  tier(30, 88, 54),
  tier(-14, 66, 44),
  tier(-52, 44, 38),
  plate('M-112,82 H112 L92,98 H-92Z', 'steel'),
  [-52, 0, 52].map((x) => skull(x, 61, 22)),
  [-36, 0, 36].map((x) => [disc(x, 12, 8, 'gold'), dot(x, 12, 5, INK)]),
];

const HEART = 'M0,8 C-20,-6 -8,-18 0,-7 C8,-18 20,-6 0,8Z';
const partner = (suit: Material): Subject => spacewalker(suit, { x: -20, y: -77, scale: 0.95 });
const family = (ship: ShipDrawing): Subject =>
  flying(ship, { x: -134, y: -30, scale: 0.56, degrees: -10 }, PALETTE.enemy);
const confetti = strewn(34, { x: -180, y: -130, width: 360, height: 130 }, (index) =>
  fill(rectangle(0, 0, 6, 3), index % 2 ? PALETTE.kinetic : '#ff9ec4'),
);

export const wedding: Tableau = tableau(
  [haze('#ff7ab0'), confetti],
  {
    body: [bunting({ x: -186, y: 56, degrees: -12 }, 110), bunting({ x: 80, y: 32, degrees: 12 }, 110), cake],
    lights: [
      placed({ y: -118, scale: 1.3 }, fill(HEART, '#ff5a8a')),
      [-56, 0, 56].map((x) => flame(x, 112, 0.85, PALETTE.engine, 180)),
    ],
  },
  partner('white'),
  reversed(partner('obsidian')),
  family(reaver),
  reversed(family(scorcher)),
);
