import { hazardStripes } from '../kit/hazard.ts';
import { gun, tube, vents } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { circle } from '../kit/paths.ts';
import { block, disc, dot, plate, rounded } from '../kit/plates.ts';
import { fill, placed, repeat, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { around, bulb, filament, flame, missile, onBench, plinth } from './bench.ts';

const GLOW = PALETTE.enemy;

export const ordnance = onBench(GLOW, {
  clusterRack: {
    body: [
      plinth(36, 60, 'steel'),
      plate('M-34,-40 H34 L46,-28 V24 L34,36 H-34 L-46,24 V-28Z', 'white'),
      block(-39, -31, 78, 58, 'dark'),
      [-25, 0, 25].map((x) => [-15, 11].map((y) => [disc(x, y, 12, 'steel'), disc(x, y, 8.5, 'red')])),
    ],
    lights: [-25, 0, 25].map((x) => [-15, 11].map((y) => bulb(x, y, 2.4, GLOW))),
  },
  dropRail: {
    body: [
      block(-50, -46, 100, 13, 'steel'),
      hazardStripes(-50, -43, 100, 7),
      tube('M-16,-30 L-28,-14 L-24,-2 M4,-30 L16,-14 L12,-2', 5, '#d92f48'),
      rounded(-22, -36, 32, 12, 'red'),
      [13, 26].map((y) => gun(4, y, 42, 5)),
      disc(-6, 20, 21, 'white'),
      disc(-8, 20, 10, 'dark'),
    ],
    lights: [bulb(-8, 20, 5, GLOW), filament('M-44,4 l7,7 l7,-7 M-44,18 l7,7 l7,-7', GLOW, 3)],
  },
  tracerBelt: {
    body: repeat(5, (round) =>
      placed(
        { y: 110, degrees: (round - 2) * 9.5 },
        block(-6.5, -122, 13, 46, 'gold'),
        plate('M-6,-122 Q-6,-138 0,-146 Q6,-138 6,-122Z', 'rust'),
        [-112, -92].map((y) => block(-9, y, 18, 8, 'steel')),
      ),
    ),
    lights: [PALETTE.kinetic, PALETTE.plasma, GLOW, PALETTE.radiation, PALETTE.ion].map((colour, round) =>
      placed({ y: 110, degrees: (round - 2) * 9.5 }, bulb(0, -140, 4.4, colour)),
    ),
  },
  flakCannon: {
    body: [
      placed(
        { x: -14, y: 16, degrees: -48 },
        [-8, 8].map((y) => gun(0, y, 54, 8)),
      ),
      plate('M-42,36 Q-42,0 -14,0 T14,36Z', 'red'),
      disc(-14, 20, 10, 'white'),
      placed({ x: -14 }, plinth(35, 72, 'steel')),
    ],
    lights: [
      placed({ x: 37, y: -39 }, around(8, fill('M0,-4 L14,0 L0,4Z', GLOW)), dot(0, 0, 4.5, LIGHT.white)),
      bulb(-4, -42, 4, GLOW),
      bulb(44, -4, 3.4, GLOW),
    ],
  },
  fireDirector: {
    body: [
      tube('M26,-30 L38,-50', 2.6),
      plinth(37, 52, 'steel'),
      rounded(-44, -36, 88, 74, 'red'),
      disc(-9, 1, 31, 'white'),
      disc(-9, 1, 26, 'dark'),
      [-18, 0].map((y) => disc(33, y, 6, 'gold')),
      vents(29, 15, 3, 14, 4.5),
    ],
    lights: placed(
      { x: -9, y: 1 },
      stroke(circle(0, 0, 15), GLOW, 2),
      around(4, filament('M9,0 H22', GLOW, 2.4)),
      bulb(0, 0, 3.4, GLOW),
    ),
  },
  autoloader: {
    body: [
      placed(
        { x: -20, y: 14 },
        around(10, block(24, -4.5, 9, 9, 'gold')),
        disc(0, 0, 27, 'steel'),
        around(5, disc(16, 0, 7, 'red')),
        disc(0, 0, 5, 'white'),
      ),
      block(-40, -24, 72, 7, 'dark'),
      missile(-26, -33, 76, 'red'),
      placed({ x: 32, y: 44, degrees: -90 }, missile(0, 0, 54, 'red')),
    ],
    lights: flame(-29, -33, 0.75, PALETTE.plasma, -90),
  },
});
