import { hazardStripes } from '../kit/hazard.ts';
import { nozzle, rivets, tube, vents } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { arc, circle, ellipse } from '../kit/paths.ts';
import { block, disc, plate, platePair, rounded } from '../kit/plates.ts';
import { fill, placed, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { around, bulb, filament, onBench, plinth, tilted } from './bench.ts';

const GLOW = PALETTE.kinetic;

export const charge = onBench(GLOW, {
  flywheel: {
    body: [
      plate('M-8,-4 H8 L26,40 H-26Z', 'steel'),
      plinth(37, 70, 'steel'),
      placed(
        { y: -8 },
        around(5, tube('M0,0 Q14,-9 30,0', 5, '#c9d0e4')),
        plate(`${circle(0, 0, 40)} ${circle(0, 0, 27)}`, 'gold'),
        around(10, rivets(33.5, 0, 1, 0)),
        disc(0, 0, 11, 'dark'),
      ),
    ],
    lights: placed(
      { y: -8 },
      bulb(0, 0, 5, GLOW),
      filament(`${arc(46, -80, -15)} ${arc(46, 160, 215)}`, GLOW, 2.6),
    ),
  },
  ramscoop: {
    body: [
      rounded(-50, -20, 34, 40, 'steel'),
      block(-43, -12, 14, 24, 'dark'),
      platePair(
        'M-24,-19 Q-8,-50 44,-46 L30,-36 L26,-27 L18,-34 L12,-23 L5,-30 Q-8,-22 -10,-6 L-24,-4Z',
        'gold',
      ),
      [-13, 13].map((y) => disc(-19, y, 7, 'white')),
    ],
    lights: [
      filament('M16,-11 L5,0 L16,11 M32,-13 L19,0 L32,13', GLOW, 4),
      [bulb(46, -18, 3, GLOW), bulb(43, 2, 4, GLOW), bulb(48, 20, 2.6, GLOW)],
      stroke('M-39,-7 h6 M-39,0 h6 M-39,7 h6', GLOW, 3),
    ],
  },
  jumpLeads: {
    body: [
      tube('M-32,10 C-46,54 20,56 8,34 C0,20 -16,48 34,44 Q46,40 32,10', 4.5, '#d92f48'),
      [-1, 1].map((side) =>
        placed(
          { x: side * 24, y: -12, degrees: -90 - side * 20 },
          platePair('M-4,-6 L18,-13 L32,-7 L24,-3 L21,-6 L17,-1 L13,-4 L6,1Z', 'gold'),
          platePair('M-28,-13 L2,-7 L2,1 L-28,-4Z', side < 0 ? 'red' : 'steel'),
          disc(1, 0, 5, 'white'),
        ),
      ),
    ],
    lights: filament('M-13,-41 l8,-8 l5,12 l7,-11 l6,7', GLOW),
  },
  sparkGap: {
    body: [
      plinth(30, 96, 'gold'),
      [-34, 34].map((x) => [
        block(x - 4, -14, 8, 45, 'steel'),
        [2, 11, 20].map((y) => plate(ellipse(x, y, 12, 4.5), 'ivory')),
      ]),
      tube('M-46,-20 H-26 M46,-20 H26', 6),
      [-25, 25].map((x) => disc(x, -20, 12, 'gold')),
    ],
    lights: [
      filament('M-13,-20 l7,-9 l5,17 l7,-15 l7,7', GLOW, 4),
      filament('M0,-36 v-11 M-10,-37 l-5,-8 M10,-37 l5,-8', GLOW, 2.2),
    ],
  },
  hairTrigger: {
    body: [
      plate('M-32,-6 L-26,-50 H26 L32,-6Z', 'red'),
      plate('M-22,-12 L-18,-43 H18 L22,-12Z', 'dark'),
      rounded(-40, -8, 80, 52, 'gold'),
      hazardStripes(-40, 30, 80, 10),
      plate(ellipse(0, 14, 25, 13), 'steel'),
      plate('M-17,0 a17,9 0 0 1 34,0 V11 a17,9 0 0 1 -34,0Z', 'red'),
      rivets(-33, 0, 2, 66),
    ],
    lights: [fill(ellipse(0, 0, 12, 5), '#ff9a8a'), fill('M3,-40 L-8,-26 h7 l-2,10 L8,-31 h-7Z', GLOW)],
  },
  afterburner: tilted(-40, {
    body: [
      platePair('M14,-14 L2,-32 L22,-30 L38,-12Z', 'steel'),
      nozzle(10, 0, 44, 22),
      plate('M8,-18 H32 Q50,-14 52,0 Q50,14 32,18 H8Z', 'gold'),
      block(14, -20, 7, 40, 'white'),
      vents(29, -8, 3, 16, 5),
    ],
    lights: [
      fill('M-15,-18 Q-38,-18 -62,0 Q-38,18 -15,18Z', GLOW, 0.8),
      fill('M-15,-9 L-26,0 L-33,-5 L-46,0 L-33,5 L-26,0 L-15,9Z', LIGHT.white),
    ],
  }),
});
