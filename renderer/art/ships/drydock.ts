import type { ShipDrawing } from '../drawing.ts';
import { hazardStripes } from '../kit/hazard.ts';
import { innards, nozzle, rivets, tube, vents } from '../kit/machinery.ts';
import { rectangle } from '../kit/paths.ts';
import { block, disc, dot, plate, platePair, rounded, seam } from '../kit/plates.ts';
import { clipped, placed, repeat, stroke, verticalFill } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { container } from './parts/cargo.ts';
import { dish } from './parts/dish.ts';
import { glint } from './parts/facets.ts';
import { chain, CRANE_YELLOW, girder, joint, piston } from './parts/rigging.ts';
import { windows } from './parts/windows.ts';

const PATIENT = 'M-104,-34 L-76,-44 H70 Q150,-42 206,0 Q150,42 70,44 H-76 L-104,34Z';
const FLOODLIGHTS = [-70, 50, 170];
const WELDS = [
  { x: 22, y: -40 },
  { x: 96, y: 34 },
];

const gantries = [-1, 1].map((side) => [
  girder([-170, side * 132], [240, side * 132], 26, CRANE_YELLOW),
  girder([-168, side * 56], [-104, side * 120], 13, '#8593b3'),
  repeat(4, (bay) => [
    block(-150 + bay * 100, side * 152 - 8, 92, 16, 'white'),
    block(-150 + bay * 100, side * 152 - 8, 16, 16, 'mint'),
    rivets(-124 + bay * 100, side * 152, 6, 11),
  ]),
  rounded(228, side * 136 - 26, 26, 52, 'steel'),
  hazardStripes(234, side * 136 - 20, 14, 40),
  FLOODLIGHTS.map((x) => block(x - 11, side * 114 - 5, 22, 10, 'steel')),
]);

const tower = [
  [-120, 60].map((y) => [
    plate(rectangle(-256, y, 34, 64, 17), 'mint'),
    [14, 44].map((band) => block(-258, y + band, 38, 6, 'steel')),
  ]),
  block(-226, -160, 64, 320, 'dark'),
  innards({ x: -222, y: -150, width: 56, height: 300 }, 43),
  platePair('M-234,-140 L-210,-172 L-156,-172 L-148,-110 L-172,-88 L-228,-88Z', 'white'),
  [-120, 102].map((y) => vents(-214, y, 8, 18, 5)),
  plate('M-244,-46 L-222,-66 H-164 L-144,-46 V46 L-164,66 H-222 L-244,46Z', 'white'),
  [-56, 44].map((y) => block(-220, y, 54, 12, 'dark')),
  disc(-194, 0, 36, 'mint'),
  disc(-194, 0, 29, 'dark'),
  dish({ x: -186, y: -170, degrees: -60, scale: 0.8 }, 'white'),
];

const stores = [
  container(-110, -180, 'blue'),
  container(-78, -180, 'orange'),
  container(110, -180, 'mint'),
  container(-20, 160, 'rust'),
  container(12, 160, 'blue'),
];

/** A hull in for repair, with its ribs bare amidships. */
const patient = [
  platePair('M-30,-40 L-84,-82 L-118,-88 L-92,-38Z', 'white'),
  platePair('M-72,-73 L-84,-82 L-118,-88 L-108,-70Z', 'blue'),
  nozzle(-102, 0, 48, 26),
  plate(PATIENT, 'dark'),
  clipped(
    PATIENT,
    innards({ x: -30, y: -26, width: 140, height: 52 }, 44),
    tube('M-40,-24 H120 M-40,24 H120', 3),
    repeat(8, (rib) => tube(`M${-12 + rib * 16},-46 q12,46 0,92`, 4, '#b06a42')),
    plate('M-106,-46 H10 V-18 H-20 V14 H-36 V46 H-106Z', 'white'),
    plate('M84,-46 H210 V46 H104 V6 H84Z', 'white'),
    plate('M170,-30 Q180,0 170,30 H210 V-30Z', 'blue'),
    block(-74, -46, 14, 92, 'blue'),
    plate('M106,-28 Q140,-26 160,-10 H110Z', 'glass'),
    seam('M-104,-18 H-20 M-104,14 H-36 M104,6 H172 M-44,-44 v58'),
    [vents(-96, -9, 4, 16), vents(120, 14, 7, 10)],
  ),
];

const cradle = [-50, 140].map((x) => [
  piston([x - 22, 122], [x, 48], 11),
  piston([x + 22, 122], [x, 48], 11),
  rounded(x - 22, 34, 44, 16, 'gold'),
  joint(x, 48, 7, 'dark'),
]);

const hoist = [
  chain([108, -112], [90, -78], 5, '#b8b4c4'),
  chain([112, -112], [128, -72], 5, '#b8b4c4'),
  placed({ x: 108, y: -68, degrees: 8 }, block(-28, -9, 56, 20, 'white'), rivets(-21, 5, 7, 7)),
  rounded(92, -126, 36, 18, 'mint'),
];

const welders = [
  tube('M-14,-118 L-26,-80 L12,-56', 7, CRANE_YELLOW),
  tube('M12,-56 L21,-42 M84,54 L95,36', 3),
  tube('M20,118 L40,76 L84,54', 7, CRANE_YELLOW),
  [joint(-26, -80, 8, 'mint'), joint(12, -56, 6, 'mint'), joint(40, 76, 8, 'mint'), joint(84, 54, 6, 'mint')],
];

const beams = FLOODLIGHTS.flatMap((x) => [
  { x, y: -108 },
  { x, y: 108, degrees: 180 },
]).map((place) =>
  placed(
    place,
    verticalFill('M-8,0 H8 L36,76 H-36Z', { 0: '#c8f4ff30', 100: '#c8f4ff00' }),
    stroke('M-7,0 H7', '#e4fbff', 3),
  ),
);

export const drydock: ShipDrawing = {
  scale: 1,
  body: [
    stores,
    tube('M-146,-30 Q-120,-70 -96,-36 M-146,30 Q-124,74 -96,36', 4, '#3fd0a4'),
    patient,
    cradle,
    welders,
    gantries,
    hoist,
    tower,
  ],
  lights: [
    beams,
    stroke('M-209,0 h30 M-194,-15 v30', PALETTE.ally, 9),
    [-53, 47].map((y) => windows({ x: -216, y, width: 7, height: 6 }, 5, 10)),
    [-146, 140].map((y) => windows({ x: -210, y, width: 7, height: 6 }, 4, 12)),
    WELDS.map((place) =>
      placed(
        place,
        glint(0, 0, 15),
        stroke('M6,-8 l8,-9 M10,3 l13,3 M-8,6 l-8,9 M4,10 l3,10', PALETTE.kinetic, 1.2),
      ),
    ),
    [-166, 166].map((y) => dot(241, y, 3, PALETTE.ally)),
  ],
  jets: [],
  muzzles: [{ x: 206, y: 0 }],
  lamps: WELDS.map((weld) => ({ ...weld, size: 90, colour: PALETTE.ion })),
};
