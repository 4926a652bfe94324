import type { ShipDrawing } from '../drawing.ts';
import { innards, rivets, tube, vents } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { bothSides, circle } from '../kit/paths.ts';
import { block, disc, dot, plate, platePair } from '../kit/plates.ts';
import { skull } from '../kit/skull.ts';
import { clipped, placed, type Placement, radialFill, repeat, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { engines } from './parts/engines.ts';
import { joint, piston } from './parts/rigging.ts';
import { pod } from './pod.ts';

const ABDOMEN = 'M44,-30 Q10,-134 -90,-138 Q-196,-134 -212,-10 Q-206,116 -92,126 Q10,122 44,40Z';
const AMBER = '#ffab50';
const CELLS = [
  { x: -166, y: -14, scale: 0.8 },
  { x: -152, y: 38, scale: 0.9 },
  { x: -114, y: -10, scale: 1.1 },
  { x: -100, y: 48, scale: 1.15 },
  { x: -56, y: -12, scale: 1.1 },
  { x: -44, y: 44, scale: 1.05 },
  { x: -4, y: -6, scale: 0.85 },
];
const PODS: Placement[] = [
  { x: -186, y: -112, degrees: -136 },
  { x: -128, y: -152, degrees: -106 },
  { x: -60, y: -154, degrees: -78 },
  { x: -174, y: 112, degrees: 132 },
  { x: -112, y: 144, degrees: 100 },
  { x: -44, y: 138, degrees: 72 },
];
const EYES = [
  { x: 144, y: -16, radius: 9 },
  { x: 124, y: -26, radius: 5.5 },
  { x: 162, y: -6, radius: 4.5 },
  { x: 126, y: -6, radius: 4.5 },
];

const drive = engines(24, { x: -204, y: -34, size: 36 }, { x: -204, y: 24, size: 36 });

const cell = [disc(0, 0, 25, 'bone'), disc(0, 0, 20, 'dark')];

/** A curled grub, dark against the glow of its cell. */
const embryo = [
  radialFill(circle(0, 0, 17), { 0: '#fff6d0', 65: '#ffb050', 100: '#e0502c' }),
  repeat(6, (segment) => placed({ degrees: -40 - segment * 44 }, dot(7.5, 0, 5 - segment * 0.62, '#6a142c'))),
  dot(7, -5.5, 1.3, '#fff6d0'),
];

const carapace = [
  innards({ x: -200, y: -56, width: 230, height: 140 }, 23),
  tube('M-210,10 Q-90,26 44,10 M-140,-50 Q-130,30 -122,90 M-84,-50 L-70,90 M-28,-50 L-10,80', 6, '#84405a'),
  repeat(5, (segment) =>
    placed(
      { x: -216 + segment * 50 },
      plate('M6,-142 H66 Q50,-96 60,-54 L34,-38 L-4,-50 Q-12,-96 6,-142Z', segment % 2 ? 'obsidian' : 'red'),
      tube('M6,-142 Q-12,-96 -4,-50', 4, '#d8c0ac'),
      vents(14, -76, 6, 14, 5),
      rivets(10, -54, 4, 10, 1),
      plate('M-2,84 L30,76 L60,82 L66,130 H6Z', segment % 2 ? 'red' : 'obsidian'),
      rivets(10, 90, 5, 10),
    ),
  ),
];

const forelegs = [
  platePair('M54,-40 L38,-130 L58,-186 L76,-176 L66,-124 L82,-44Z', 'obsidian'),
  [-1, 1].map((side) => piston([92, side * 46], [104, side * 172], 8)),
  platePair('M132,-166 L134,-138 L152,-156 L158,-126 L174,-142 L182,-112 L198,-132Z', 'ivory'),
  platePair('M120,-196 Q204,-178 236,-78 Q190,-150 116,-162Z', 'bone'),
  platePair('M52,-196 L96,-212 L160,-190 L142,-160 L68,-166Z', 'red'),
  [-192, 178].map((y) => vents(100, y, 7, 14, 5)),
  [-1, 1].map((side) => [joint(64, side * 182, 17, 'red'), joint(54, side * 124, 10, 'bone')]),
];

const thorax = [
  plate('M20,-56 L58,-74 L102,-54 V54 L58,74 L20,56 Q36,0 20,-56Z', 'obsidian'),
  block(40, -18, 52, 36, 'dark'),
  platePair('M16,-62 L58,-80 L96,-62 L84,-30 L34,-26Z', 'red'),
  skull(62, 0, 34),
  [-56, 42].map((y) => vents(44, y, 7, 14, 5)),
];

const head = [
  plate('M132,14 Q176,16 194,-4 Q196,46 136,44Z', 'ivory'),
  plate('M116,30 Q140,66 180,60 Q140,86 104,44Z', 'bone'),
  [0, 1, 2].map((point) =>
    plate(`M${98 + point * 18},${-34 + point * 4} l-8,${-54 + point * 8} l28,${52 - point * 4}Z`, 'gold'),
  ),
  plate('M94,-44 Q150,-50 176,-6 L160,22 L120,46 L94,40 Q106,0 94,-44Z', 'obsidian'),
  EYES.map(({ x, y, radius }) => disc(x, y, radius + 2.6, 'dark')),
  vents(122, 14, 6, 12, 5),
];

export const broodmother: ShipDrawing = {
  scale: 0.83,
  body: [
    drive.nozzles,
    PODS.map((place) => placed(place, pod.body)),
    plate(ABDOMEN, 'dark'),
    clipped(ABDOMEN, carapace),
    CELLS.map((place) => placed(place, cell)),
    forelegs,
    thorax,
    head,
  ],
  lights: [
    CELLS.map((place) => placed(place, embryo)),
    EYES.map(({ x, y, radius }) => [
      dot(x, y, radius, LIGHT.red),
      dot(x + 1, y - 1, radius * 0.4, '#ffe0d0'),
    ]),
    stroke(bothSides('M152,-166 Q196,-148 220,-108'), AMBER, 1.6),
  ],
  jets: drive.jets,
  muzzles: [{ x: 190, y: 4 }],
  lamps: [
    { x: -90, y: 14, size: 240, colour: PALETTE.plasma },
    { x: 142, y: -14, size: 90, colour: PALETTE.enemy },
  ],
};
