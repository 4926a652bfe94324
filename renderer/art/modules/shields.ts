import { rivets, tube } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { arc } from '../kit/paths.ts';
import { block, dot, plate, platePair, rounded } from '../kit/plates.ts';
import { fill, placed, stroke } from '../kit/svg.ts';
import { around, bulb, filament, onBench, plinth, tilted } from './bench.ts';

const GLOW = '#8fb4ff';

export const shields = onBench(GLOW, {
  mirrorPlate: {
    body: [
      plate('M0,-48 L38,-36 Q42,26 0,49 Q-42,26 -38,-36Z', 'white'),
      plate('M0,-38 L29,-29 Q31,19 0,38 Q-31,19 -29,-29Z', 'glass'),
      rivets(-33, -32, 2, 66),
      fill('M-26,4 L12,-33 L23,-30 L-22,14Z M-17,22 L27,-20 V-14 L-15,26Z', LIGHT.white, 0.55),
    ],
    lights: placed({ x: 25, y: -31 }, around(4, fill('M0,-3 L17,0 L0,3Z', LIGHT.white)), dot(0, 0, 4, GLOW)),
  },
  ramProw: {
    body: [
      [-16, 16].map((y) => [block(-48, y - 4, 30, 8, 'white'), block(-50, y - 7, 14, 14, 'steel')]),
      plate('M-26,-36 L4,-30 L42,0 L4,30 L-26,36 L-16,0Z', 'steel'),
      platePair('M-22,-38 L4,-31 L43,0 L14,0 Z', 'white'),
      plate('M-18,-10 L30,0 L-18,10Z', 'blue'),
      rivets(-4, -26, 4, 9, 6.5),
      rivets(-4, 26, 4, 9, -6.5),
    ],
    lights: filament('M18,-34 L53,0 L18,34', GLOW),
  },
  standbyScreen: {
    body: [
      plinth(32, 92, 'steel'),
      plate('M-20,33 Q-20,10 0,10 T20,33Z', 'white'),
      [-38, 30].map((x) => block(x, 18, 8, 15, 'blue')),
      block(-3, -2, 6, 14, 'gold'),
    ],
    lights: [
      fill('M-40,18 C-46,-58 46,-58 40,18Z', GLOW, 0.16),
      filament('M-38,16 C-44,-58 44,-58 38,16', GLOW, 3),
      stroke(
        'M-10,-28 h20 l9,13 l-9,13 M-10,-28 l-9,13 l9,13 M19,-15 h14 M-19,-15 h-14 M10,-28 l5,-7 M-10,-28 l-5,-7',
        GLOW,
        1.4,
      ),
      bulb(0, -3, 4.5, GLOW),
    ],
  },
  glassCanopy: tilted(-12, {
    body: [
      plate('M-42,14 C-40,-44 18,-44 48,14Z', 'glass'),
      tube('M-16,-27 Q-24,-8 -22,14 M14,-22 Q20,-6 18,14', 3.4, '#dfe1e6'),
      plate('M-48,11 H52 L42,28 H-42Z', 'white'),
      block(-30, 26, 56, 8, 'blue'),
      rivets(-36, 19, 7, 12),
    ],
    lights: [
      stroke('M0,-8 l-9,-10 M0,-8 l9,-9 M0,-8 l-13,5 l-3,8 M0,-8 l6,10 l-2,7 M0,-8 l13,1', LIGHT.white, 1.4),
      dot(0, -8, 2.4, LIGHT.white),
    ],
  }),
  holdingField: {
    body: [
      [-43, 35].map((x) => block(x, -38, 8, 76, 'steel')),
      platePair('M-46,-48 L46,-48 L38,-34 L16,-32 L10,-24 L-10,-24 L-16,-32 L-38,-34Z', 'white'),
      [-44, 37].map((y) => block(-18, y, 36, 7, 'blue')),
    ],
    lights: [
      fill('M0,-18 L20,-12 Q21,11 0,21 Q-21,11 -20,-12Z', GLOW),
      fill('M0,-10 L10,-7 Q10,6 0,12Z', LIGHT.white),
      stroke('M-29,-22 q-5,22 0,44 M29,-22 q5,22 0,44', GLOW, 2),
    ],
  },
  decoyBeacon: {
    body: [
      tube('M-14,12 L-5,-22 H5 L14,12 M-11,0 L8,-12 M11,0 L-8,-12', 3),
      plate('M-30,12 H30 L22,38 L0,50 L-22,38Z', 'white'),
      plate('M-28,22 H28 L25,32 H-25Z', 'red'),
      rounded(-35, 8, 70, 9, 'blue'),
      rounded(-10, -42, 20, 22, 'steel'),
    ],
    lights: placed(
      { y: -31 },
      bulb(0, 0, 7, LIGHT.red),
      around(2, filament(`${arc(22, -35, 35)} ${arc(36, -30, 30)}`, GLOW, 3)),
    ),
  },
});
