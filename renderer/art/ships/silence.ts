import type { ShipDrawing } from '../drawing.ts';
import { lightRing } from '../kit/eye.ts';
import { innards, tube } from '../kit/machinery.ts';
import { bothSides, circle, ringSegment } from '../kit/paths.ts';
import { block, disc, dot, plate, platePair, rounded, seam } from '../kit/plates.ts';
import { type Markup, placed, type Placement, radialFill, repeat, squashed, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { engines } from './parts/engines.ts';
import { girder, joint } from './parts/rigging.ts';
import { windows } from './parts/windows.ts';

const RADIUS = 212;
const PANELS = 20;
/** The dish is seen almost edge on, so its face is drawn round and then narrowed. */
const FORESHORTENING = 0.4;
const FEED = { x: 132, y: 0 };
const FORKS: Placement[] = [
  { x: 44, y: -132, degrees: -9 },
  { x: 44, y: 132, degrees: 9 },
];
const TAIL_FORKS: Placement[] = [
  { x: -96, y: -56, degrees: -132, scale: 0.9 },
  { x: -96, y: 56, degrees: 132, scale: 0.9 },
];

const drive = engines(28, { x: -204, y: -26, size: 36 }, { x: -204, y: 26, size: 36 });

function onFace(...parts: Markup[]): Markup {
  return placed({ x: 16, degrees: 90 }, squashed(FORESHORTENING, parts));
}

const fork = [
  tube('M0,0 H70', 12, '#8593b3'),
  repeat(4, (coil) => rounded(20 + coil * 9, -12, 6, 24, 'gold')),
  plate('M190,-27 L182,-14 H96 A14 14 0 0 0 96,14 H182 L190,27 H92 A27 27 0 0 1 92,-27Z', 'white'),
  [-29, 12].map((y) => block(112, y, 10, 17, 'blue')),
  joint(0, 0, 15, 'blue'),
];

const spine = [
  drive.nozzles,
  plate('M-208,-46 L-150,-58 L-70,-72 V72 L-150,58 L-208,46Z', 'dark'),
  innards({ x: -202, y: -24, width: 110, height: 48 }, 27),
  platePair('M-212,-50 L-150,-64 L-90,-80 L-90,-26 L-150,-20 L-204,-18Z', 'steel'),
  repeat(4, (baffle) =>
    platePair(`M${-190 + baffle * 22},-24 l-6,${-36 - baffle * 7} l12,-3 l8,${39 + baffle * 7}Z`, 'bone'),
  ),
  rounded(-196, -9, 86, 18, 'dark'),
];

const bowl = [
  plate('M16,-212 Q-112,-170 -116,0 Q-112,170 16,212Z', 'obsidian'),
  tube(
    bothSides('M-112,-24 L-60,-40 M-104,-74 L-52,-96 M-82,-130 L-34,-150 M-44,-178 L-10,-190'),
    5,
    '#8593b3',
  ),
  seam('M-10,-196 Q-94,-140 -96,0 Q-94,140 -10,196'),
];

const face = onFace(
  disc(0, 0, RADIUS, 'dark'),
  repeat(PANELS, (panel) => {
    const [from, to] = [(panel * 360) / PANELS + 0.6, ((panel + 1) * 360) / PANELS - 0.6];
    return [
      plate(ringSegment(146, 198, from, to), panel % 5 === 2 ? 'blue' : 'white'),
      plate(ringSegment(94, 136, from, to), 'white'),
      plate(ringSegment(54, 86, from, to), 'steel'),
    ];
  }),
  radialFill(circle(0, 0, RADIUS), { 0: '#05040f', 30: '#0a0a30b0', 90: '#0a0a3000' }),
  repeat(PANELS, (clamp) =>
    plate(ringSegment(198, RADIUS + 3, clamp * 18 + 0.5, clamp * 18 + 17.5), clamp % 2 ? 'steel' : 'bone'),
  ),
);

const feed = [
  girder([40, -78], [122, -8], 9, '#9aa6c4'),
  girder([40, 78], [122, 8], 9, '#9aa6c4'),
  plate('M14,-15 L108,-6 V6 L14,15 Q6,0 14,-15Z', 'steel'),
  repeat(4, (ring) => rounded(34 + ring * 17, -20 + ring * 2.5, 6, 40 - ring * 5, 'gold')),
  placed(FEED, disc(0, 0, 29, 'white'), dot(0, 0, 23, '#020108')),
];

export const silence: ShipDrawing = {
  scale: 0.83,
  body: [
    TAIL_FORKS.map((place) => placed(place, fork)),
    spine,
    bowl,
    face,
    feed,
    FORKS.map((place) => placed(place, fork)),
  ],
  lights: [
    onFace(lightRing(141, 10, PALETTE.ion, 3), lightRing(90, 6, PALETTE.ion, 3)),
    placed(FEED, stroke(circle(0, 0, 21), PALETTE.ion, 2), stroke('M-14,0 H14', '#e4fbff', 2.4)),
    [...FORKS, ...TAIL_FORKS].map((place) =>
      placed(
        place,
        stroke('M96,0 q5,-18 10,0 t10,0 q5,-13 10,0 t10,0 q5,-7 10,0 t10,0 h24', PALETTE.ion, 1.6),
      ),
    ),
    windows({ x: -190, y: -3, width: 6, height: 6 }, 7, 11, PALETTE.ion),
  ],
  jets: drive.jets,
  muzzles: [{ x: 161, y: 0 }],
  lamps: [
    { ...FEED, size: 150, colour: PALETTE.ion },
    { x: 16, y: 0, size: 240, colour: PALETTE.engine },
  ],
};
