import type { ShipDrawing } from '../drawing.ts';
import { lightRing } from '../kit/eye.ts';
import { gun, innards, rivets, vents } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { bothSides } from '../kit/paths.ts';
import { block, disc, dot, plate, platePair, rounded, seam } from '../kit/plates.ts';
import { placed, repeat, stroke } from '../kit/svg.ts';
import { engines } from './parts/engines.ts';
import { piston } from './parts/rigging.ts';
import { windows } from './parts/windows.ts';

const HULL = 'M-158,-50 L-130,-60 L130,-52 L130,52 L-130,60 L-158,50Z';
const SHIELD =
  'M128,-96 L150,-116 L178,-110 L200,-58 L204,0 L200,58 L178,110 L150,116 L128,96 L138,40 L138,-40Z';
const EMITTERS = [
  { x: 168, y: -76 },
  { x: 174, y: 0 },
  { x: 168, y: 76 },
];

const drive = engines(
  34,
  { x: -156, y: -26, size: 44 },
  { x: -156, y: 26, size: 44 },
  { x: -140, y: -78, size: 24 },
  { x: -140, y: 78, size: 24 },
);

const braces = [-1, 1].map((side) => piston([56, side * 46], [140, side * 92], 13));

const citadel = [
  stroke('M-34,-92 v-24 M-24,-92 v-14', '#9aa6c4', 1.4),
  plate('M-52,-54 L-42,-96 H12 L36,-78 L42,-54Z', 'white'),
  plate('M-42,-96 H-28 L-36,-54 H-52Z', 'blue'),
  plate('M-18,-87 H11 L27,-74 H-20Z', 'glass'),
  stroke('M-6,-87 v13 M8,-87 l3,13', '#10162a', 2),
];

const bellyTurret = [
  [72, 83].map((y) => gun(14, y, 62, 5)),
  plate('M-40,54 L-32,92 H16 L32,78 V54Z', 'white'),
  plate('M-40,54 L-32,92 H-20 L-26,54Z', 'blue'),
  vents(-8, 72, 5, 11),
];

const sponsons = [
  platePair('M-150,-62 L-146,-94 L-130,-100 L-88,-98 L-62,-76 L-62,-54Z', 'white'),
  platePair('M-104,-98 L-88,-98 L-62,-76 L-62,-54 L-80,-56 L-80,-76Z', 'blue'),
  [-88, 72].map((y) => vents(-134, y, 7, 16, 5)),
];

const slabs = repeat(4, (slab) =>
  placed(
    { x: 62 - slab * 68 },
    platePair('M-12,-60 L48,-60 L62,-46 L62,-24 L52,-16 L-12,-16Z', 'white'),
    slab === 0
      ? platePair('M18,-60 L36,-60 L36,-16 L18,-16Z', 'blue')
      : seam(bothSides('M4,-48 L42,-48 L50,-40 L50,-28')),
    [-22, 22].map((y) => rivets(2, y, 5, 11)),
    slab % 2 ? [-43, 32].map((y) => vents(10, y, 6, 11)) : [],
  ),
);

const prow = [
  plate('M108,-40 L144,-56 V56 L108,40Z', 'steel'),
  vents(120, -22, 4, 44, 5),
  plate(SHIELD, 'steel'),
  platePair('M140,-96 L154,-112 L176,-107 L196,-57 L197,-40 L148,-44Z', 'white'),
  plate('M148,-38 L198,-34 L200,0 L198,34 L148,38Z', 'white'),
  platePair('M176,-112 L186,-110 L210,-58 L214,-3 L200,-3 L196,-57Z', 'blue'),
  [-30, 30].map((y) => rivets(156, y, 4, 11)),
  EMITTERS.map(({ x, y }) => [disc(x, y, 17, 'blue'), disc(x, y, 12, 'dark')]),
];

export const anvil: ShipDrawing = {
  scale: 0.86,
  body: [
    drive.nozzles,
    braces,
    citadel,
    bellyTurret,
    plate(HULL, 'dark'),
    innards({ x: -150, y: -18, width: 270, height: 36 }, 21),
    sponsons,
    slabs,
    block(-164, -54, 12, 108, 'steel'),
    rounded(-66, -11, 112, 22, 'dark'),
    prow,
  ],
  lights: [
    windows({ x: -58, y: -5, width: 8, height: 10 }, 8, 12.5, LIGHT.cyan),
    EMITTERS.map((place) => placed(place, dot(0, 0, 4.5, '#e4fbff'), lightRing(9, 6, LIGHT.cyan, 1.8))),
    stroke(bothSides('M196,-108 L218,-59 L222,-10'), LIGHT.cyan, 1.5, 0.85),
    windows({ x: -20, y: -68, width: 6, height: 3 }, 4, 12),
    dot(-34, -116, 1.6, LIGHT.red),
  ],
  jets: drive.jets,
  muzzles: [
    { x: 214, y: 0 },
    { x: 77, y: 72 },
    { x: 77, y: 83 },
  ],
  lamps: [],
};
