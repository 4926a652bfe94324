import type { ShipDrawing } from '../drawing.ts';
import { guardianEye, lightRing } from '../kit/eye.ts';
import { gun, innards, nozzle, tube, vents } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { bothSides, ringSegment } from '../kit/paths.ts';
import { disc, dot, plate, platePair, seam } from '../kit/plates.ts';
import { placed, repeat, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';

const EMBER = '#ffb080';

const tailFins = [
  platePair('M-60,-90 L-130,-176 L-226,-214 L-176,-150 L-140,-60Z', 'obsidian'),
  platePair('M-130,-176 L-226,-214 L-196,-176 L-128,-148 L-96,-132Z', 'red'),
];

const engineRoom = [
  [-44, 44].map((y) => nozzle(-164, y, 42, 32)),
  plate('M-170,-66 L-90,-96 L0,-60 L0,60 L-90,96 L-170,66Z', 'dark'),
  innards({ x: -168, y: -62, width: 80, height: 124 }, 11),
  platePair('M-178,-70 L-110,-104 L-80,-80 L-112,-34 L-164,-26Z', 'obsidian'),
  [-62, 42].map((y) => vents(-156, y, 7, 20, 5)),
  plate('M-214,0 L-170,-16 L-100,-18 L-100,18 L-170,16Z', 'red'),
];

const pylons = [
  platePair('M-40,-96 L-26,-164 L14,-164 L24,-96Z', 'dark'),
  [-156, 106].map((y) => innards({ x: -24, y, width: 40, height: 50 }, 5)),
  tube(bothSides('M46,-92 L74,-146'), 9),
];

const cannon = [
  [-74, 74].map((y) => gun(84, y, 92, 8)),
  platePair('M50,-96 L104,-92 L122,-78 L108,-58 L70,-52Z', 'obsidian'),
];

const wheel = [
  disc(0, 0, 116, 'dark'),
  repeat(48, (spoke) =>
    placed({ degrees: spoke * 7.5 }, stroke('M70,0 h42', '#4d5878', spoke % 2 ? 1 : 3, 0.8)),
  ),
  repeat(8, (eighth) => [
    plate(ringSegment(88, 122, eighth * 45 - 20, eighth * 45 + 20), eighth === 0 ? 'red' : 'obsidian'),
    seam(ringSegment(104, 115, eighth * 45 - 15, eighth * 45 + 3)),
  ]),
  repeat(8, (eighth) => plate(ringSegment(96, 128, eighth * 45 + 18, eighth * 45 + 27), 'bone')),
];

const socket = [
  disc(0, 0, 70, 'steel'),
  repeat(6, (sixth) => plate(ringSegment(50, 72, sixth * 60 + 3, sixth * 60 + 57), 'bone')),
  disc(0, 0, 48, 'dark'),
];

const claws = [
  platePair('M-110,-170 L-40,-204 L56,-198 L150,-158 L232,-84 L140,-124 L60,-140 L-50,-138Z', 'obsidian'),
  [-164, 144].map((y) => innards({ x: -40, y, width: 130, height: 20 }, 9)),
  platePair('M-128,-196 L-44,-216 L54,-208 L96,-188 L56,-170 L-20,-168 L-64,-160Z', 'red'),
  platePair('M66,-168 L104,-186 L158,-158 L244,-72 L150,-130 L92,-148Z', 'bone'),
  platePair('M-76,-206 L-44,-216 L20,-211 L4,-192 L-50,-188Z', 'obsidian'),
  seam(bothSides('M30,-208 L14,-170 M64,-200 L42,-172 M130,-170 L116,-143 M166,-148 L154,-129')),
  [-183, 173].map((y) => vents(-44, y, 8, 10, 5)),
];

export const guardian: ShipDrawing = {
  scale: 0.84,
  body: [tailFins, engineRoom, pylons, cannon, wheel, socket, claws],
  lights: [
    guardianEye(0, 0, 37),
    lightRing(80, 8, LIGHT.red, 2.6),
    stroke(bothSides('M-44,-143 L58,-145 L138,-127 L200,-98'), LIGHT.red, 1.8),
    stroke(`M-176,0 h44 ${bothSides('M84,-76 h18')}`, EMBER, 2),
    repeat(5, (port) =>
      [-1, 1].map((side) => dot(-156 + port * 9, side * (72 + port * 4.5), 1.1, LIGHT.window)),
    ),
  ],
  jets: [
    { x: -196, y: -44, size: 34 },
    { x: -196, y: 44, size: 34 },
  ],
  muzzles: [
    { x: 177, y: -74 },
    { x: 177, y: 74 },
  ],
  lamps: [{ x: 0, y: 0, size: 260, colour: PALETTE.enemy }],
};
