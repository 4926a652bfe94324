import type { ShipDrawing } from '../drawing.ts';
import { guardianEye } from '../kit/eye.ts';
import { gun, innards, nozzle, rivets } from '../kit/machinery.ts';
import { bothSides, ringSegment } from '../kit/paths.ts';
import { block, disc, plate, platePair, seam } from '../kit/plates.ts';
import { placed, repeat, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';

const thruster = [
  platePair('M-20,-10 L-44,-36 L-66,-42 L-46,-8Z', 'obsidian'),
  platePair('M-44,-36 L-66,-42 L-58,-28 L-36,-27Z', 'red'),
  nozzle(-44, 0, 20, 16),
  block(-48, -12, 30, 24, 'dark'),
  innards({ x: -47, y: -11, width: 22, height: 22 }, 2),
];

/** A heater shield, flying point first. */
const shield = [
  plate('M-36,-52 Q36,-52 68,0 Q36,52 -36,52 Q-22,28 -32,0 Q-22,-28 -36,-52Z', 'bone'),
  plate('M-27,-45 Q30,-44 58,0 Q30,44 -27,45 Q-17,26 -25,0 Q-17,-26 -27,-45Z', 'dark'),
  platePair('M-25,-43 Q-6,-43 8,-38 L2,-3 L-23,-3 Q-16,-26 -25,-43Z', 'red'),
  platePair('M11,-37 Q38,-26 54,-3 L5,-3Z', 'obsidian'),
  seam(bothSides('M-14,-36 L0,-33 L-1,-27 L-13,-29Z M28,-27 L22,-16')),
  [-1, 1].map((side) => [
    rivets(-24, side * 48, 4, 9, -side * 1.3),
    rivets(24, side * 36, 4, 9, -side * 7.6),
  ]),
];

const socket = [
  gun(22, 0, 48, 5.5),
  disc(2, 0, 23, 'dark'),
  placed(
    { x: 2 },
    repeat(6, (sixth) => plate(ringSegment(17, 25, sixth * 60 + 4, sixth * 60 + 56), 'bone')),
  ),
];

export const sentinel: ShipDrawing = {
  scale: 0.86,
  body: [thruster, shield, socket],
  lights: [guardianEye(2, 0, 13), stroke(bothSides('M30,-20 L41,-8 M37,-19 L47,-8'), PALETTE.kinetic, 1.5)],
  jets: [{ x: -60, y: 0, size: 17 }],
  muzzles: [{ x: 71, y: 0 }],
  lamps: [{ x: 2, y: 0, size: 80, colour: PALETTE.enemy }],
};
