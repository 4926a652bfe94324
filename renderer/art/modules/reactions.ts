import { hazardStripes } from '../kit/hazard.ts';
import { rivets, tube } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { ellipse, rectangle } from '../kit/paths.ts';
import { block, disc, dot, plate, rounded } from '../kit/plates.ts';
import { fill, placed, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { bulb, filament, onBench, plinth, tilted } from './bench.ts';

const GLOW = PALETTE.radiation;

export const reactions = onBench(GLOW, {
  crucible: {
    body: [
      [-1, 1].map((side) => tube(`M${side * 38},-4 L${side * 42},42 M${side * 38},-4 L${side * 22},42`, 5)),
      plate('M-32,-18 H32 Q34,28 0,30 Q-34,28 -32,-18Z', 'olive'),
      block(-36, -2, 72, 9, 'gold'),
      rivets(-24, 2.5, 5, 12),
      plate(ellipse(0, -18, 35, 10), 'steel'),
    ],
    lights: [
      fill(ellipse(0, -18, 27, 5.5), GLOW),
      bulb(-12, -33, 5, GLOW),
      bulb(8, -43, 4, PALETTE.plasma),
      bulb(18, -31, 3.4, PALETTE.ion),
    ],
  },
  refluxStill: {
    body: [
      tube(
        'M-22,-16 V-34 Q-22,-44 -8,-44 H20 Q44,-42 40,-34 L16,-27 L42,-19 L16,-11 L42,-3 L29,4 V16',
        4.5,
        '#d98a4a',
      ),
      block(-29, -20, 14, 18, 'gold'),
      disc(-22, 16, 26, 'rust'),
      disc(-22, 16, 15, 'dark'),
      placed({ x: -22 }, plinth(36, 46, 'steel')),
      rounded(18, 18, 23, 30, 'white'),
    ],
    lights: [fill('M-33,15 a11,11 0 0 0 22,0Z', GLOW), fill(rectangle(22, 30, 15, 14, 2), GLOW)],
  },
  condenser: tilted(-30, {
    body: [
      tube('M-50,0 H50', 6),
      tube('M-20,-12 V-32 h-12 M20,12 V32 h12', 6, '#d98a4a'),
      rounded(-36, -18, 72, 36, 'olive'),
      block(-27, -12, 54, 24, 'dark'),
      [-41, 31].map((x) => [block(x, -23, 10, 46, 'white'), rivets(x + 5, -16, 3, 0, 16)]),
    ],
    lights: filament('M-24,0 l4,-7 l8,14 l8,-14 l8,14 l8,-14 l8,14 l4,-7', GLOW),
  }),
  nitroFlask: tilted(12, {
    body: [
      plate('M-9,-34 H9 V-12 L35,32 Q39,43 27,43 H-27 Q-39,43 -35,32 L-9,-12Z', 'glass'),
      block(-8, -49, 16, 12, 'red'),
      block(-14, -39, 28, 8, 'steel'),
      hazardStripes(-11, -23, 22, 8),
    ],
    lights: [
      fill('M-16,10 Q0,14 13,4 L30,34 Q31,38 26,38 H-26 Q-31,38 -30,34Z', GLOW, 0.85),
      dot(-6, 26, 4, LIGHT.white),
      dot(10, 20, 2.6, LIGHT.white),
      bulb(0, -2, 3, GLOW),
    ],
  }),
  catalyst: {
    body: [
      plinth(36, 60, 'olive'),
      plate('M0,-50 L19,-24 L15,18 L0,32 L-15,18 L-19,-24Z', 'mint'),
      plate('M-14,37 L-38,14 L-34,-16 L-26,8 L-4,26Z', 'white'),
      plate('M14,37 L38,14 L34,-16 L26,8 L4,26Z', 'white'),
      disc(0, 32, 8, 'gold'),
    ],
    lights: [fill('M0,-42 L8,-22 L6,12 L0,20 L-6,12 L-8,-22Z', GLOW), stroke('M0,-28 V8', LIGHT.white, 3)],
  },
  tinctureValve: {
    body: [
      tube('M-44,2 H18 Q32,2 32,16', 15, '#7d9474'),
      block(-48, -13, 9, 30, 'steel'),
      block(20, 14, 24, 8, 'gold'),
      block(-12, -30, 8, 22, 'steel'),
      disc(-8, 2, 17, 'gold'),
      plate(`${ellipse(-8, -34, 28, 11)} ${ellipse(-8, -35, 17, 4)}`, 'red'),
      disc(-8, -35, 5, 'steel'),
    ],
    lights: [
      fill('M32,26 q14,20 0,23 q-14,-3 0,-23Z', GLOW),
      placed(
        { x: -8, y: 2 },
        [PALETTE.kinetic, PALETTE.plasma, GLOW, PALETTE.ion].map((colour, index) =>
          placed({ degrees: index * 90 }, dot(8, 0, 3.6, colour)),
        ),
      ),
    ],
  },
});
