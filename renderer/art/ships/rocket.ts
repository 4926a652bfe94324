import type { ShipDrawing } from '../drawing.ts';
import { gun, innards, nozzle, vents } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { bothSides, rectangle } from '../kit/paths.ts';
import { block, disc, dot, plate, platePair, seam } from '../kit/plates.ts';
import { clipped, fill, repeat, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';

const FUSELAGE = 'M-150,-34 L-112,-46 L40,-48 C110,-46 166,-26 204,0 C166,26 110,46 40,48 L-112,46 L-150,34Z';

const fins = [
  platePair('M-40,-44 C-76,-70 -112,-98 -150,-112 L-196,-118 L-160,-84 L-140,-40Z', 'white'),
  platePair('M-118,-98 Q-134,-107 -150,-112 L-196,-118 L-174,-97Z', 'orange'),
  seam(bothSides('M-80,-66 L-150,-72 M-112,-68 L-138,-96')),
];

const engines = [nozzle(-146, 0, 54, 36), nozzle(-140, -56, 24, 20), nozzle(-140, 56, 24, 20)];

const turret = [
  block(4, -60, 44, 14, 'dark'),
  gun(36, -66, 74, 5),
  plate('M-4,-56 L4,-74 L38,-76 L54,-66 L50,-56Z', 'white'),
  plate('M8,-74 L18,-75 L13,-56 L2,-56Z', 'orange'),
];

const aerials = [
  stroke('M-26,-48 L-38,-92 M-18,-48 L-24,-72', '#9aa6c4', 1.3),
  block(196, -1.5, 28, 3, 'steel'),
];

const chinGun = [gun(84, 45, 62, 4), plate('M36,44 L46,58 L84,56 L100,40Z', 'steel')];

const skin = [
  plate('M-126,-50 L210,-50 L210,50 L-10,50 L22,16 L22,4 L6,-12 L-104,-12 L-126,-28Z', 'white'),
  plate('M-126,30 L-106,20 L10,20 L-16,50 L-126,50Z', 'steel'),
  plate('M158,-30 Q170,0 158,30 L210,30 L210,-30Z', 'orange'),
  plate('M44,-50 L62,-50 Q76,0 62,50 L44,50 Q58,0 44,-50Z', 'orange'),
  stroke('M68,-50 Q82,0 68,50', '#e8702a', 2.5),
  seam('M-70,-48 L-66,-12 M-20,-48 L-14,-12 M-120,-36 L44,-37 M116,-6 Q119,16 114,40'),
  seam('M78,14 L160,10 M24,20 L50,20 M140,-4 L140,11'),
  stroke('M-108,-41 L40,-43 C80,-42 100,-38 120,-33', '#fff', 2, 0.7),
  vents(-104, -31, 7, 12),
  vents(88, 21, 6, 8),
  repeat(12, (rivet) => dot(-104 + rivet * 11, -16, 0.7, '#4a5270')),
];

const bridge = [
  plate('M74,-36 L112,-34 Q136,-28 150,-15 L146,-7 L88,-10 L78,-18Z', 'dark'),
  plate('M79,-33 L111,-31 Q133,-25 145,-14 L143,-10 L89,-13 L82,-19Z', 'glass'),
  stroke('M100,-32 L106,-12 M120,-29 L126,-11', '#10162a', 2),
];

const hullNumber = stroke('M-54,-31 h9 v12 h-9Z M-38,-29 l4,-2 v12', '#2a3050', 2.2, 0.9);

const boosters = [
  platePair('M-144,-67 L-84,-68 Q-58,-66 -44,-54 Q-58,-44 -84,-44 L-144,-45Z', 'white'),
  platePair('M-72,-67 Q-54,-63 -44,-54 Q-54,-47 -72,-44Z', 'orange'),
  [-56, 56].map((y) => [block(-132, y - 13, 9, 26, 'steel'), vents(-114, y - 4, 6, 8)]),
];

export const rocket: ShipDrawing = {
  scale: 0.85,
  body: [
    fins,
    engines,
    turret,
    aerials,
    chinGun,
    plate(FUSELAGE, 'dark'),
    innards({ x: -140, y: -32, width: 165, height: 66 }, 3),
    clipped(FUSELAGE, skin, bridge),
    hullNumber,
    plate(rectangle(-92, -6, 92, 20, 8), 'dark'),
    boosters,
    block(-152, -35, 10, 70, 'steel'),
    disc(36, 2, 7, 'steel'),
  ],
  lights: [
    repeat(8, (cell) => fill(rectangle(-85 + cell * 10, -1, 6.5, 10, 1.5), LIGHT.cyan, 0.8)),
    repeat(4, (port) => fill(rectangle(88 + port * 13, 1, 7, 3, 1), LIGHT.window)),
    dot(36, 2, 3, LIGHT.cyan),
    dot(-192, -116, 1.8, LIGHT.red),
    dot(-192, 116, 1.8, PALETTE.ally),
    dot(-38, -92, 1.4, LIGHT.red),
    stroke('M58,-66 h14 M-100,33 h70', LIGHT.cyan, 1.2),
  ],
  jets: [
    { x: -182, y: 0, size: 44 },
    { x: -160, y: -56, size: 22 },
    { x: -160, y: 56, size: 22 },
  ],
  muzzles: [
    { x: 224, y: 0 },
    { x: 111, y: -66 },
    { x: 147, y: 45 },
  ],
  lamps: [],
};
