import type { ShipDrawing } from '../drawing.ts';
import { hazardStripes } from '../kit/hazard.ts';
import { innards, rivets, tube } from '../kit/machinery.ts';
import { INK, type Material } from '../kit/materials.ts';
import { circle, ellipse, polygon, rectangle } from '../kit/paths.ts';
import { block, disc, dot, plate, rounded, seam } from '../kit/plates.ts';
import { fill, type Markup, placed, type Placement, repeat, stroke, verticalFill } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { hauler } from './hauler.ts';
import { container } from './parts/cargo.ts';
import { dish } from './parts/dish.ts';
import { BRASS, chain, girder } from './parts/rigging.ts';
import { windows } from './parts/windows.ts';

const LAMPLIGHT = '#ffc070';
const LANTERN_COLOURS = ['#ff6a50', LAMPLIGHT, '#ff9a50'];
const ROCK =
  'M-176,84 H176 L150,122 L104,136 L70,170 L20,178 L-8,196 L-52,166 L-104,152 L-128,120 L-160,110Z';

interface Stall extends Placement {
  awning: Material;
}

const STALLS: Stall[] = [
  { x: -180, y: 72, awning: 'red' },
  { x: -108, y: 72, awning: 'mint' },
  { x: -36, y: 72, awning: 'orange' },
  { x: 36, y: 72, awning: 'violet' },
  { x: 108, y: 72, awning: 'blue' },
  { x: -106, y: -8, awning: 'violet', scale: 0.86 },
  { x: 106, y: -8, awning: 'red', scale: 0.86 },
];
const STOREYS: Placement[] = [
  { y: -8, scale: 1.1 },
  { y: -72, scale: 0.82 },
  { y: -120, scale: 0.56 },
];
/** Each string of lanterns, from its left end to its right. */
const STRINGS = [
  { x: -226, y: -62, toX: -56, toY: -106 },
  { x: 56, y: -106, toX: 214, toY: -84 },
  { x: -226, y: 88, toX: -70, toY: 92 },
  { x: -70, y: 92, toX: 86, toY: 92 },
];
const SIGN = { x: 214, y: -44 };

function stall({ awning, ...place }: Stall, index: number): Markup {
  return placed(
    place,
    verticalFill(rectangle(-30, -44, 60, 44), { 0: '#ffd890', 45: '#d8743a', 100: '#4a2030' }),
    placed(
      { x: index % 2 ? 12 : -12 },
      dot(0, -25, 4.4, INK),
      fill('M-8,-12 Q-7,-21 0,-21 Q7,-21 8,-12Z', INK),
    ),
    placed({ x: index % 2 ? -14 : 14 }, block(-10, -22, 9, 10, 'mint'), disc(5, -18, 5, 'gold')),
    block(-32, -13, 64, 13, 'rust'),
    rivets(-26, -6, 6, 10.4),
    tube('M-31,0 V-44 M31,0 V-44', 2.6, BRASS),
    repeat(7, (stripe) =>
      plate(
        `M${-28 + stripe * 8},-58 h8 L${-25 + stripe * 10},-41 a5 5 0 0 1 -10,0Z`,
        stripe % 2 ? 'ivory' : awning,
      ),
    ),
  );
}

const storey = [
  block(-58, -48, 116, 48, 'bone'),
  repeat(5, (bay) => rounded(-51 + bay * 21, -35, 18, 27, 'dark')),
  tube('M-60,-4 H60', 3, '#b8461f'),
  plate('M-88,-54 Q-62,-46 -44,-68 H44 Q62,-46 88,-54 Q80,-39 62,-40 H-62 Q-80,-39 -88,-54Z', 'mint'),
  seam(repeat(11, (rib) => `M${-40 + rib * 8},-66 L${-60 + rib * 12},-42`).join(' ')),
  tube('M-88,-54 Q-80,-39 -62,-40 H62 Q80,-39 88,-54', 2.4, BRASS),
];

const lanterns = STRINGS.flatMap(({ x, y, toX, toY }) =>
  repeat(6, (lantern) => {
    const along = (lantern + 1) / 7;
    return { x: x + (toX - x) * along, y: y + (toY - y) * along + 72 * along * (1 - along) + 8 };
  }),
);

const cords = STRINGS.map(({ x, y, toX, toY }) =>
  stroke(`M${x},${y} Q${(x + toX) / 2},${(y + toY) / 2 + 36} ${toX},${toY}`, '#b99f9e', 1),
);

const asteroid = [
  plate(ROCK, 'obsidian'),
  plate('M-150,90 L-70,96 L-40,140 L-52,164 L-102,148Z', 'obsidian'),
  plate('M40,96 L160,90 L102,132 L68,166 L30,146Z', 'obsidian'),
  tube('M-76,90 V128 Q-76,142 -62,142 H44 Q58,142 58,128 V90', 6, '#b06a42'),
  rounded(-40, 128, 64, 28, 'olive'),
  [-196, 150].map((x) => [
    chain([x + 15, 88], [x + 15, 142], 5, '#b8b4c4'),
    container(x, 142, x < 0 ? 'orange' : 'blue'),
  ]),
];

const decks = [
  block(-146, -4, 292, 78, 'dark'),
  innards({ x: -144, y: 2, width: 288, height: 24 }, 41),
  block(-156, -8, 312, 11, 'steel'),
  girder([-232, 83], [256, 83], 11, '#8593b3'),
  block(-236, 70, 496, 9, 'rust'),
  hazardStripes(150, 70, 110, 8),
  tube('M-226,70 V-66 M214,70 V-88', 4, BRASS),
  container(-192, -6, 'olive'),
];

export const bazaar: ShipDrawing = {
  scale: 1,
  body: [
    asteroid,
    decks,
    cords,
    tube('M0,-150 V-196', 3, BRASS),
    plate('M2,-194 Q22,-200 34,-190 Q46,-184 60,-190 Q44,-174 30,-180 Q16,-184 2,-178Z', 'red'),
    dish({ x: -226, y: -66, degrees: -70, scale: 0.9 }, 'bone'),
    STOREYS.toReversed().map((place) => placed(place, storey)),
    STALLS.map(stall),
    placed({ x: 202, y: 48, scale: 0.68 }, hauler.body),
    placed(SIGN, disc(0, 0, 30, 'gold'), disc(0, 0, 26, 'dark')),
  ],
  lights: [
    STOREYS.map((place) =>
      placed(
        place,
        windows({ x: -48, y: -31, width: 5, height: 19 }, 5, 21, LAMPLIGHT),
        windows({ x: -41, y: -31, width: 5, height: 19 }, 5, 21, LAMPLIGHT),
      ),
    ),
    lanterns.map(({ x, y }, index) => [
      fill(ellipse(x, y, 5, 6.4), LANTERN_COLOURS[index % LANTERN_COLOURS.length] ?? LAMPLIGHT),
      fill(ellipse(x, y, 2, 4.6), '#fff6d0'),
    ]),
    placed(SIGN, stroke(`${polygon(6, 19)} ${circle(0, 0, 8)}`, PALETTE.kinetic, 2.6)),
    windows({ x: -32, y: 138, width: 8, height: 7 }, 4, 13, LAMPLIGHT),
  ],
  jets: [],
  muzzles: [{ x: 260, y: 74 }],
  lamps: [{ x: 0, y: 0, size: 420, colour: PALETTE.sun }],
};
