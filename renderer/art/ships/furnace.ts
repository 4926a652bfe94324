import type { ShipDrawing } from '../drawing.ts';
import { hazardStripes } from '../kit/hazard.ts';
import { innards, rivets, tube, vents } from '../kit/machinery.ts';
import { INK } from '../kit/materials.ts';
import { arc, circle } from '../kit/paths.ts';
import { block, disc, plate, rounded } from '../kit/plates.ts';
import {
  clipped,
  fill,
  placed,
  type Placement,
  radialFill,
  repeat,
  stroke,
  verticalFill,
} from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { engines } from './parts/engines.ts';
import { chain, CRANE_YELLOW, girder, joint, piston } from './parts/rigging.ts';
import { windows } from './parts/windows.ts';

const BELLY =
  'M-150,-30 Q-140,-92 -70,-98 H50 Q124,-92 140,-40 L120,120 Q90,160 30,162 H-80 Q-150,150 -160,70Z';
const MAW = 'M-14,22 Q50,-6 146,-4 L128,44 L150,108 Q50,116 -6,84Z';
const MELT = '#ffb040';
const STACKS: Placement[] = [
  { x: -124, y: -56, degrees: -14, scale: 0.9 },
  { x: -66, y: -80, degrees: -8, scale: 1.02 },
  { x: -6, y: -84, degrees: -3, scale: 0.82 },
  { x: 44, y: -84, scale: 0.52 },
];
const LADLE = { x: 196, y: -86, degrees: 24 };

const drive = engines(30, { x: -196, y: 6, size: 42 }, { x: -196, y: 72, size: 42 });

const stack = [
  plate('M-22,10 L-16,-104 H16 L22,10Z', 'rust'),
  fill('M8,-104 H16 L22,10 H11Z', INK, 0.3),
  hazardStripes(-17, -92, 34, 13),
  [-62, -28].map((y) => [block(-22, y, 44, 9, 'steel'), rivets(-15, y + 4.5, 4, 10)]),
  plate('M-17,-100 L-26,-122 L-14,-116 L-8,-124 L0,-116 L8,-124 L14,-116 L26,-122 L17,-100Z', 'steel'),
];

const flame = [
  fill('M-14,-120 Q-20,-132 -26,-138 Q-12,-138 -8,-132 Q-8,-140 -14,-146 Q12,-140 14,-120Z', PALETTE.plasma),
  fill('M-8,-120 Q-6,-128 -2,-133 Q7,-128 8,-120Z', '#fff0b0'),
];

const boilers = [
  drive.nozzles,
  rounded(-200, -26, 70, 130, 'dark'),
  innards({ x: -196, y: 22, width: 50, height: 34 }, 33),
  [-22, 48].map((y) => [rounded(-202, y, 60, 50, 'olive'), vents(-190, y + 14, 6, 22, 5)]),
  tube('M-180,-22 V-50 Q-180,-68 -160,-68 H-120 M-180,100 V122 Q-180,142 -160,142 H-110', 14, '#b06a42'),
  [-44, 110].map((y) => block(-191, y, 22, 8, 'steel')),
];

const brickwork = [
  repeat(8, (course) =>
    repeat(8, (brick) =>
      block(
        -184 + brick * 42 + (course % 2) * 21,
        -100 + course * 33,
        41,
        32,
        (brick * 3 + course * 5) % 7 === 0 ? 'olive' : 'rust',
      ),
    ),
  ),
  verticalFill(BELLY, { 0: '#1a102000', 40: '#1a102020', 100: '#1a1020a0' }),
  [-72, 122].map((y) => [block(-164, y, 310, 16, 'steel'), rivets(-150, y + 8, 24, 12)]),
];

const firebox = placed(
  { x: -92, y: 44 },
  disc(0, 0, 48, 'steel'),
  repeat(12, (bolt) => placed({ degrees: bolt * 30 }, rivets(42, 0, 1, 0))),
  disc(0, 0, 36, 'dark'),
  [-24, 12].map((y) => block(-56, y, 18, 12, 'gold')),
);

const gauges = [
  { x: -110, y: -30 },
  { x: -76, y: -32, scale: 0.75 },
].map((place) =>
  placed(
    place,
    disc(0, 0, 16, 'gold'),
    disc(0, 0, 12, 'ivory'),
    stroke(arc(9, -60, 20), '#d92f48', 3),
    stroke('M0,0 L8,-5', INK, 1.8),
  ),
);

const crane = [
  girder([70, -84], [104, -176], 14, CRANE_YELLOW),
  girder([84, -178], [206, -160], 14, CRANE_YELLOW),
  piston([104, -76], [146, -166], 8),
  joint(104, -176, 12, 'gold'),
  chain([200, -158], [198, -104], 7, '#b8b4c4'),
  placed(
    LADLE,
    plate('M-28,-20 H36 L26,-8 Q26,28 0,28 Q-26,28 -28,-20Z', 'steel'),
    hazardStripes(-25, -8, 50, 9),
    tube('M0,4 L-6,-22', 4),
    joint(0, 6, 6, 'gold'),
  ),
];

const jaws = [
  plate(MAW, 'dark'),
  plate('M-30,-4 L30,-56 L126,-64 L158,-30 L164,-2 Q60,-8 -14,26Z', 'steel'),
  plate('M44,-44 L132,-34 L118,-14 L62,-20Z', 'dark'),
  plate('M20,-62 L60,-66 L150,-48 L146,-32 L40,-46Z', 'olive'),
  rivets(52, -56, 8, 12, 2),
  plate('M-26,70 Q50,116 156,104 L196,84 L186,136 L140,168 L40,164 L-20,120Z', 'steel'),
  hazardStripes(44, 128, 110, 18),
  rivets(48, 155, 9, 11),
  piston([-22, -2], [-8, 106], 14),
  [joint(-22, -2, 16, 'gold'), joint(-8, 106, 20, 'gold')],
];

const TEETH = repeat(
  5,
  (tooth) =>
    `M${18 + tooth * 26},${8 - tooth * 3.4} l24,-3 l-9,${24 + tooth * 3}Z M${22 + tooth * 26},${101 + Math.min(tooth, 2) * 4} l24,2 l-8,${-22 - tooth * 3}Z`,
).join(' ');

const slagChutes = [-96, -36].map((x) => [
  plate(`M${x},150 h44 l-8,42 h-28Z`, 'olive'),
  block(x + 3, 186, 38, 9, 'steel'),
]);

/** The fire is drawn among the lights, so the teeth must be too, or it would cover them. */
const fire = [
  radialFill('M4,18 Q60,-4 146,-3 Q124,48 150,105 Q60,114 12,90Z', {
    0: '#fff6c8',
    40: '#ffb040',
    80: '#e8481c',
    100: '#a02020',
  }),
  fill(TEETH, '#241626'),
  stroke(TEETH, '#70302a', 1.2),
];

export const furnace: ShipDrawing = {
  scale: 0.84,
  body: [
    STACKS.map((place) => placed(place, stack)),
    boilers,
    crane,
    slagChutes,
    plate(BELLY, 'dark'),
    clipped(BELLY, brickwork),
    firebox,
    gauges,
    jaws,
  ],
  lights: [
    fire,
    STACKS.map((place) => placed(place, flame)),
    clipped(circle(-92, 44, 31), windows({ x: -121, y: 10, width: 7, height: 68 }, 5, 12.7, PALETTE.plasma)),
    fill('M60,-38 L122,-30 L114,-20 L70,-24Z', MELT),
    placed(LADLE, stroke('M-24,-21 H34', MELT, 4)),
    stroke('M235,-90 q3,10 1,26 M236,-54 v5 M-86,197 h24 M-26,197 h24', MELT, 3),
  ],
  jets: drive.jets,
  muzzles: [{ x: 140, y: 50 }],
  lamps: [
    { x: 84, y: 52, size: 240, colour: PALETTE.plasma },
    { x: -92, y: 44, size: 120, colour: PALETTE.plasma },
  ],
};
