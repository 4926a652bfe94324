import { hazardStripes } from '../kit/hazard.ts';
import { rivets, tube } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { arc, ellipse } from '../kit/paths.ts';
import { block, disc, plate, rounded, seam } from '../kit/plates.ts';
import { fill, placed, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { around, bulb, filament, onBench, tilted } from './bench.ts';

const GLOW = PALETTE.quantum;

export const quantum = onBench(GLOW, {
  loadedDice: tilted(10, {
    body: [
      plate('M0,-46 L40,-25 L0,-4 L-40,-25Z', 'white'),
      plate('M-41,-23 L-1,-2 V46 L-41,24Z', 'violet'),
      plate('M41,-23 L1,-2 V46 L41,24Z', 'obsidian'),
    ],
    lights: [
      fill(ellipse(0, -25, 9, 5), '#9a55d0'),
      [0, 1, 2].map((pip) => bulb(-31 + pip * 10, -7 + pip * 18, 4, GLOW)),
      [0, 20].map((drop) => [bulb(12, 5 + drop, 4.4, GLOW), bulb(30, -5 + drop, 4.4, GLOW)]),
    ],
  }),
  tuningFork: tilted(24, {
    body: [
      plate('M-18,-50 H-9 V-2 a9,9 0 0 0 18,0 V-50 H18 V0 Q17,14 5,18 V30 H-5 V18 Q-17,14 -18,0Z', 'white'),
      rounded(-8, 22, 16, 26, 'violet'),
      block(-10, 21, 20, 6, 'gold'),
      disc(0, 49, 6, 'gold'),
    ],
    lights: placed(
      { y: -28 },
      around(2, filament(`${arc(28, -28, 28)} ${arc(39, -26, 26)}`, GLOW, 3)),
      bulb(0, 0, 4, GLOW),
    ),
  }),
  observerLens: {
    body: [
      plate('M-53,0 Q0,-62 53,0 Q0,62 -53,0Z', 'white'),
      disc(0, 0, 34, 'violet'),
      around(12, seam('M28,0 h6')),
      disc(0, 0, 26, 'dark'),
      around(6, plate('M9,-4 L22,-12 L24,6Z', 'steel')),
      rivets(-43, 0, 2, 86),
    ],
    lights: [bulb(0, 0, 9, GLOW), stroke(arc(20, 200, 245), LIGHT.white, 2.4)],
  },
  catBox: {
    body: [
      tube('M34,24 Q54,16 45,-4 T48,-24', 5, '#4b3b60'),
      plate('M-26,2 L-27,-46 L-11,-33 H9 L25,-46 L24,2Z', 'obsidian'),
      block(-38, -4, 74, 48, 'violet'),
      plate('M-38,-5 H-4 L-14,10 H-50Z', 'white'),
      plate('M36,-5 H2 L12,10 H46Z', 'white'),
      hazardStripes(-38, 31, 74, 9),
    ],
    lights: [
      fill('M-19,-23 q10,-2 13,8 q-11,2 -13,-8Z M17,-23 q-10,-2 -13,8 q11,2 13,-8Z', GLOW),
      bulb(-1, 20, 3.4, GLOW),
    ],
  },
  entangler: tilted(-35, {
    body: around(
      2,
      plate('M30,-23 Q54,-20 54,0 T30,23 L36,12 Q44,0 36,-12Z', 'violet'),
      block(50, -7, 8, 14, 'gold'),
      disc(28, 0, 13, 'white'),
    ),
    lights: [
      around(2, bulb(28, 0, 6, GLOW)),
      filament(
        'M0,0 C14,-30 46,-22 28,0 M0,0 C14,30 46,22 28,0 M0,0 C-14,-30 -46,-22 -28,0 M0,0 C-14,30 -46,22 -28,0',
        GLOW,
        2.6,
      ),
    ],
  }),
  decayClock: {
    body: [
      plate('M-21,-38 H21 Q22,-12 4,0 Q22,12 21,38 H-21 Q-22,12 -4,0 Q-22,-12 -21,-38Z', 'dark'),
      tube('M-28,-38 V38 M28,-38 V38', 4, '#e0b04a'),
      [-49, 37].map((y) => [rounded(-36, y, 72, 12, 'violet'), rivets(-28, y + 6, 5, 14)]),
    ],
    lights: [
      fill('M-14,-22 H14 Q10,-9 0,-3 Q-10,-9 -14,-22Z M-17,34 L0,20 L17,34Z', GLOW),
      stroke('M0,-4 V22', LIGHT.white, 1.6),
    ],
  },
});
