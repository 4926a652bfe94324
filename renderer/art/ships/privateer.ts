import type { ShipDrawing } from '../drawing.ts';
import { gun, innards, rivets, tube, vents } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { block, dot, plate, rounded, seam } from '../kit/plates.ts';
import { skull } from '../kit/skull.ts';
import { clipped, fill, placed, type Placement, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { engines } from './parts/engines.ts';
import { BRASS, joint } from './parts/rigging.ts';
import { windows } from './parts/windows.ts';
import { pod } from './pod.ts';

const HULL =
  'M-150,-14 L-96,-10 L-84,4 H70 L126,-6 L178,-22 Q146,22 112,44 Q84,66 30,68 H-96 Q-134,58 -150,26Z';
const TUBES: Placement[] = [-66, 2, 70].map((x) => ({ x, y: 66, degrees: 32 }));
const LAMPLIGHT = '#ffb860';

const drive = engines(24, { x: -146, y: 8, size: 30 }, { x: -132, y: 42, size: 26 });

/** A battened sail like a bat's wing, hinged at the origin. */
const WING = 'M0,0 L14,-132 Q-16,-108 -58,-112 Q-62,-84 -98,-70 Q-86,-46 -104,-16 Q-50,-16 0,0Z';

const sail = [
  plate(WING, 'red'),
  clipped(
    WING,
    fill('M0,0 L-58,-112 L-110,-78Z', 'url(#obsidian)'),
    seam(
      'M10,-96 Q-16,-78 -42,-82 Q-48,-60 -72,-52 Q-66,-32 -76,-12 M6,-58 Q-10,-48 -26,-50 Q-30,-36 -44,-32 Q-40,-20 -46,-7',
    ),
  ),
  tube('M0,0 L-61,-118 M0,0 L-103,-74 M0,0 L-108,-17', 2.6, '#d8c0ac'),
  tube('M-1,10 L15,-140', 5, '#d8c0ac'),
  joint(0, -2, 8, 'gold'),
];

const rig = [
  stroke('M2,-142 L106,-108 L178,-24 M106,-108 L134,-8', '#9a8aa8', 0.9, 0.9),
  plate('M114,-92 Q140,-54 168,-30 Q144,-34 126,-20 Q128,-56 114,-92Z', 'obsidian'),
  placed({ x: 94, y: -4, scale: 0.76 }, sail),
  placed({ x: -14, y: -2 }, sail),
  skull(-62, -62, 32),
];

const planking = [
  innards({ x: -130, y: 20, width: 250, height: 24 }, 17),
  plate('M-152,-24 H180 L140,14 L70,22 H-90 L-100,14 H-152Z', 'obsidian'),
  plate('M-152,40 H70 L142,18 L130,70 H-152Z', 'red'),
  tube('M-150,40 H70 L144,18', 3, BRASS),
  rivets(-78, 14, 15, 10),
  plate('M-152,12 H-102 L-112,70 H-152Z', 'obsidian'),
  vents(-138, 20, 5, 16, 5),
];

const cabin = [
  plate('M-162,-34 L-112,-30 L-96,-10 L-100,10 H-150Z', 'red'),
  plate('M-170,-44 L-112,-38 L-102,-26 L-162,-30Z', 'bone'),
];

const ram = [
  plate('M112,8 L150,-2 L188,-34 L170,2 L186,4 L150,24 L160,32 L118,44 L128,24Z', 'ivory'),
  joint(124, 22, 9, 'red'),
];

const podTubes = TUBES.map((place) =>
  placed(
    place,
    placed({ x: 22, scale: 0.8 }, pod.body),
    rounded(-30, -20, 48, 40, 'obsidian'),
    block(10, -22, 10, 44, 'bone'),
    block(-20, -21, 6, 42, 'gold'),
    block(-10, -11, 16, 22, 'dark'),
  ),
);

export const privateer: ShipDrawing = {
  scale: 0.86,
  body: [
    rig,
    drive.nozzles,
    gun(104, -18, 44, 5),
    rounded(92, -26, 26, 24, 'bone'),
    plate(HULL, 'dark'),
    clipped(HULL, planking),
    tube('M-96,-10 L-84,4 H70 L126,-6', 3, BRASS),
    cabin,
    ram,
    podTubes,
  ],
  lights: [
    windows({ x: -150, y: -21, width: 5, height: 12 }, 5, 9.5, LAMPLIGHT),
    windows({ x: -78, y: 27, width: 9, height: 4 }, 9, 18, LAMPLIGHT),
    TUBES.map((place) => placed(place, stroke('M-6,-6 l7,6 l-7,6', PALETTE.kinetic, 2.4))),
    [dot(1, -143, 2, LIGHT.red), dot(105, -111, 2, LIGHT.red), dot(-170, -38, 2.6, LAMPLIGHT)],
  ],
  jets: drive.jets,
  muzzles: [
    { x: 149, y: -18 },
    { x: 126, y: 101 },
  ],
  lamps: [],
};
