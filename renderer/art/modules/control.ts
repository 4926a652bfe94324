import { hazardStripes } from '../kit/hazard.ts';
import { rivets, tube } from '../kit/machinery.ts';
import { ellipse, rectangle, ringSegment } from '../kit/paths.ts';
import { block, disc, plate, rounded } from '../kit/plates.ts';
import { fill, placed, repeat, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { around, bulb, filament, onBench, plinth, tilted } from './bench.ts';

const GLOW = PALETTE.ion;

export const control = onBench(GLOW, {
  teslaCoil: {
    body: [
      plinth(36, 58, 'blue'),
      block(-8, -18, 16, 55, 'dark'),
      repeat(6, (turn) => rounded(-11 - turn, -9 + turn * 7.4, 22 + 2 * turn, 6, 'rust')),
      plate(ellipse(0, -25, 26, 12), 'white'),
      disc(0, -38, 7, 'blue'),
    ],
    lights: [filament('M-26,-25 l-12,7 l6,7 l-14,15', GLOW), filament('M26,-27 l11,-10 l1,13 l11,9', GLOW)],
  },
  piledriver: {
    body: [
      [-29, 21].map((x) => block(x, -42, 8, 62, 'steel')),
      block(-6, -30, 12, 30, 'white'),
      rounded(-34, -48, 68, 19, 'blue'),
      rivets(-26, -39, 5, 13),
      plate('M-12,14 H12 L0,44Z', 'white'),
      block(-24, -8, 48, 24, 'blue'),
      hazardStripes(-24, 5, 48, 8),
    ],
    lights: filament('M-12,44 l-15,-8 M12,44 l15,-8 M-14,50 h-20 M14,50 h20', GLOW, 3),
  },
  chokeCollar: {
    body: [
      around(8, plate('M28,-6 L14,0 L28,6Z', 'white')),
      [-70, 5, 100, 175].map((from) => plate(ringSegment(26, 42, from, from + 74), 'blue')),
      around(8, rivets(31, 14, 1, 0)),
      rounded(-14, 25, 28, 24, 'steel'),
      disc(0, -35, 10, 'gold'),
    ],
    lights: [bulb(0, 37, 5, GLOW), filament('M-7,-5 l7,4 l-2,3 l8,4', GLOW, 3)],
  },
  lightningRod: {
    body: [
      tube('M-22,8 Q8,6 10,26 T32,36', 3.5, '#d98a4a'),
      plate('M-22,-42 L-16,-8 V36 H-28 V-8Z', 'gold'),
      [0, 9, 18].map((y) => plate(ellipse(-22, y, 14, 4.5), 'white')),
      placed({ x: -22 }, plinth(34, 44, 'steel')),
      rounded(16, 14, 30, 32, 'blue'),
      block(21, 21, 20, 19, 'dark'),
    ],
    lights: [
      fill('M44,-50 L14,-46 L19,-36 L-20,-40 L36,-19 L29,-34Z', GLOW),
      bulb(-22, -41, 5, GLOW),
      stroke('M26,26 h10 M26,35 h10', GLOW, 4),
    ],
  },
  tripMine: {
    body: [
      around(8, block(24, -3, 18, 6, 'steel'), disc(43, 0, 5, 'white')),
      disc(0, 0, 31, 'blue'),
      block(-33, -5, 66, 10, 'dark'),
      rivets(-27, 0, 2, 54),
      disc(0, 0, 15, 'steel'),
    ],
    lights: bulb(0, 0, 8, GLOW),
  },
  stormChain: tilted(-38, {
    body: [
      [-54, 14].map((x) =>
        plate(`${rectangle(x, -15, 40, 30, 15)} ${rectangle(x + 9, -6, 22, 12, 6)}`, 'blue'),
      ),
      plate(rectangle(-27, -6, 54, 12, 6), 'white'),
      block(-8, -11, 16, 22, 'gold'),
    ],
    lights: [
      filament('M-34,-17 l10,-14 l12,7 l12,-13 l11,12 l13,-5 l10,13', GLOW),
      filament('M-30,17 l14,13 l12,-7 l14,11 l20,-17', GLOW),
      bulb(0, 0, 4, GLOW),
    ],
  }),
});
