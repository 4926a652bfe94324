import { hazardStripes } from '../kit/hazard.ts';
import { tube } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { arc, ellipse } from '../kit/paths.ts';
import { block, disc, dot, plate, platePair, rounded } from '../kit/plates.ts';
import { type Markup, placed, repeat, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { around, bulb, filament, onBench, plinth, tilted } from './bench.ts';

const GLOW = PALETTE.ally;

/** A drone in miniature, facing right. */
function dart(x: number, y: number, scale: number, degrees: number): Markup {
  return placed(
    { x, y, scale, degrees },
    platePair('M4,-4 L-17,-19 L-12,-3Z', 'mint'),
    plate('M-16,-7 H4 L22,0 L4,7 H-16Z', 'white'),
    disc(2, 0, 4, 'glass'),
  );
}

export const drones = onBench(GLOW, {
  catapult: {
    body: [
      tube('M22,4 L26,38 M22,4 L-4,38', 5),
      plinth(36, 88, 'steel'),
      placed(
        { degrees: -28, y: 14 },
        block(-46, -5, 94, 11, 'mint'),
        hazardStripes(20, -4, 27, 9),
        block(-48, -18, 10, 24, 'steel'),
      ),
      disc(-30, 30, 9, 'gold'),
      dart(16, -22, 1.25, -28),
    ],
    lights: filament('M-8,-9 L-32,4 M-14,-18 l-14,7', GLOW),
  },
  packLink: {
    body: [
      disc(0, 4, 15, 'steel'),
      [-90, 30, 150].map((degrees) => placed({ y: 4, degrees }, dart(33, 0, 0.9, 0))),
    ],
    lights: placed({ y: 4 }, bulb(0, 0, 7, GLOW), around(3, filament(arc(33, 66, 114), GLOW, 3))),
  },
  scuttlingCharge: tilted(-14, {
    body: [
      [-24, -6, 12].map((y) => rounded(-44, y + 6, 88, 17, 'red')),
      [-32, 23].map((x) => block(x, -21, 9, 59, 'dark')),
      tube('M-8,-10 C-14,-50 30,-52 40,-18', 3, '#3fd0a4'),
      rounded(-21, -10, 42, 34, 'mint'),
      block(-16, -4, 32, 20, 'dark'),
    ],
    lights: [stroke('M-11,0 h7 v12 h-7Z M4,0 h7 v12 h-7 M5,6 h6', GLOW, 2.2), bulb(14, -39, 3, LIGHT.red)],
  }),
  logicBomb: {
    body: [
      around(
        4,
        repeat(5, (pin) => block(28, -24 + pin * 10.5, 16, 6, 'gold')),
      ),
      rounded(-33, -33, 66, 66, 'mint'),
      block(-26, -26, 52, 52, 'dark'),
    ],
    lights: [
      dot(-3, 6, 14, GLOW),
      stroke('M4,-5 l4,-6 q4,-7 10,-5', GLOW, 4),
      bulb(18, -17, 3.6, PALETTE.plasma),
      stroke('M-11,4 q1,-6 7,-7', LIGHT.white, 2.4),
    ],
  },
  commandRelay: {
    body: [
      plate('M-14,6 H0 L10,38 H-24Z', 'steel'),
      placed({ x: -7 }, plinth(36, 62, 'mint')),
      placed(
        { x: -6, y: -4, degrees: -42 },
        block(-22, -9, 14, 18, 'mint'),
        plate('M6,-38 C-26,-26 -26,26 6,38Z', 'white'),
        plate(ellipse(6, 0, 8, 38), 'steel'),
        tube('M6,-30 L30,0 L6,30 M4,0 H30', 2.4),
      ),
    ],
    lights: placed(
      { x: 16, y: -24, degrees: -42 },
      bulb(0, 0, 5, GLOW),
      filament(`${arc(14, -45, 45)} ${arc(25, -42, 42)}`, GLOW, 3),
    ),
  },
  backdoor: tilted(-40, {
    body: [
      plate('M-12,-6 H56 V20 H47 V8 H41 V16 H33 V8 H27 V20 H19 V6 H-12Z', 'gold'),
      plate('M-54,-12 L-42,-24 H-20 L-8,-12 V12 L-20,24 H-42 L-54,12Z', 'mint'),
      disc(-31, 0, 15, 'dark'),
      block(-8, -10, 8, 20, 'white'),
    ],
    lights: [stroke('M-39,-6 l7,6 l-7,6 M-29,7 h7', GLOW, 2.8), filament('M5,-1 H50', GLOW, 2)],
  }),
});
