import type { ShipDrawing } from '../drawing.ts';
import { lightRing } from '../kit/eye.ts';
import { hazardStripes } from '../kit/hazard.ts';
import { innards, nozzle, rivets, tube, vents } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { rectangle, ringSegment } from '../kit/paths.ts';
import { block, dot, plate } from '../kit/plates.ts';
import { clipped, placed, repeat, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { container } from './parts/cargo.ts';
import { engines } from './parts/engines.ts';
import { chain, CRANE_YELLOW, girder, joint, piston } from './parts/rigging.ts';
import { windows } from './parts/windows.ts';

const HULL = 'M-152,10 H44 L66,34 L52,84 L30,98 H-124 L-152,74Z';
const WHEEL = { x: 108, y: 42 };
const BUCKETS = 9;

const drive = engines(22, { x: -150, y: 30, size: 30 }, { x: -146, y: 66, size: 28 });

const cranes = [
  stroke('M-34,-134 L-74,-66 M-34,-134 L92,-118 M84,-116 V-84', '#b8b4c4', 1.1),
  girder([-30, 12], [-34, -132], 12, CRANE_YELLOW),
  girder([-70, -62], [92, -116], 12, CRANE_YELLOW),
  block(-88, -72, 28, 24, 'rust'),
  joint(-33, -75, 10, 'gold'),
  placed(
    { x: 84, y: -84 },
    plate('M-5,-2 L-20,12 L-13,32 L-12,14 L0,6 L12,14 L13,32 L20,12 L5,-2Z', 'olive'),
    placed({ y: 24, degrees: 24 }, block(-12, -6, 26, 11, 'white'), block(4, -6, 6, 11, 'orange')),
    joint(0, 0, 6, 'gold'),
  ),
  girder([-136, -22], [-166, -104], 9, CRANE_YELLOW),
  chain([-166, -104], [-166, -72], 5, '#b8b4c4'),
  tube('M-166,-72 v5 a6 6 0 1 1 -6,7', 3),
];

const heap = [
  plate('M-74,14 L-60,-14 L-24,-26 L14,-18 L40,14Z', 'dark'),
  plate('M-16,-6 L2,-46 L14,-50 L10,0Z', 'red'),
  placed({ x: -48, y: -6, degrees: -24 }, container(-15, -14, 'blue')),
  placed({ x: 14, y: -4, degrees: 130 }, nozzle(0, 0, 24, 22)),
  innards({ x: -64, y: -10, width: 92, height: 24 }, 31),
];

const wheelhouse = [
  block(-122, -70, 10, 30, 'rust'),
  block(-144, -24, 62, 38, 'olive'),
  plate('M-138,-48 H-84 L-76,-24 H-138Z', 'bone'),
  block(-142, -52, 62, 6, 'rust'),
  block(-130, -42, 46, 12, 'dark'),
  vents(-134, -14, 6, 16),
  joint(-96, -5, 7, 'dark'),
];

const patchwork = [
  innards({ x: -146, y: 46, width: 200, height: 30 }, 14),
  repeat(5, (panel) => {
    const x = -154 + panel * 44;
    return [
      block(x, 18, 45, panel % 2 ? 34 : 28, panel % 2 ? 'olive' : 'rust'),
      rivets(x + 6, 41, 5, 8),
      block(x, 74, 45, 26, panel % 2 ? 'rust' : 'olive'),
      vents(x + 12, 81, 5, 9),
    ];
  }),
  hazardStripes(-152, 10, 220, 11),
];

const tanks = [-108, -52].map((x) => [
  plate(rectangle(x, 92, 48, 22, 11), 'olive'),
  block(x + 12, 94, 24, 18, 'dark'),
]);

const bucketWheel = placed(
  WHEEL,
  repeat(BUCKETS, (bucket) =>
    placed(
      { degrees: (bucket * 360) / BUCKETS },
      tube('M0,0 H44', 4.5),
      repeat(3, (tooth) => plate(`M${52 + tooth * 7},8 h6 l-2,13Z`, 'ivory')),
      plate('M48,-16 Q72,-16 74,10 H48Z', bucket % 3 ? 'rust' : 'gold'),
    ),
  ),
  repeat(6, (sixth) => plate(ringSegment(39, 52, sixth * 60, sixth * 60 + 60), 'olive')),
  repeat(18, (bolt) => placed({ degrees: bolt * 20 }, rivets(45, 0, 1, 0))),
);

const boom = [
  piston([10, 84], [84, 48], 10),
  plate('M10,28 L108,30 V54 L10,60Z', 'gold'),
  hazardStripes(36, 35, 50, 16),
  joint(14, 44, 17, 'rust'),
  joint(WHEEL.x, WHEEL.y, 20, 'dark'),
];

export const dredger: ShipDrawing = {
  scale: 0.86,
  body: [
    cranes,
    heap,
    wheelhouse,
    drive.nozzles,
    tanks,
    plate(HULL, 'dark'),
    clipped(HULL, patchwork),
    bucketWheel,
    boom,
  ],
  lights: [
    windows({ x: -127, y: -39, width: 7, height: 6 }, 4, 11),
    [-93, -37].map((x) => windows({ x, y: 98, width: 4, height: 10 }, 3, 7, PALETTE.radiation)),
    windows({ x: -120, y: 60, width: 10, height: 3 }, 6, 18, PALETTE.radiation),
    placed(WHEEL, dot(0, 0, 6, PALETTE.radiation), lightRing(15, 6, PALETTE.radiation, 1.6)),
    [dot(-34, -137, 2.4, LIGHT.red), dot(94, -118, 2.4, LIGHT.window)],
  ],
  jets: drive.jets,
  muzzles: [{ x: 182, y: 42 }],
  lamps: [],
};
