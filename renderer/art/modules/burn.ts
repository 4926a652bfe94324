import { hazardStripes } from '../kit/hazard.ts';
import { rivets, tube, vents } from '../kit/machinery.ts';
import { block, disc, plate, platePair, rounded, seam } from '../kit/plates.ts';
import { placed, repeat, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { around, bulb, filament, flame, gauge, onBench, plinth, tilted } from './bench.ts';

const GLOW = PALETTE.plasma;

export const burn = onBench(GLOW, {
  pilotLight: {
    body: [
      tube('M12,22 H30 Q38,22 38,30 V42', 5, '#c9873f'),
      plinth(34, 56, 'steel'),
      block(-9, 0, 18, 35, 'steel'),
      rounded(-15, 14, 30, 14, 'orange'),
      plate('M-18,-10 H18 L11,4 H-11Z', 'gold'),
      vents(-6, -6, 4, 6, 4.5),
      gauge(-26, 19, 11),
    ],
    lights: flame(0, -11, 1.35, GLOW),
  },
  bellows: tilted(-20, {
    body: [
      plate('M14,-6 L-38,-27 L-30,-18 L-40,-10 L-31,0 L-40,10 L-30,18 L-38,27 L14,6Z', 'rust'),
      seam('M12,-3 L-30,-18 M12,0 H-31 M12,3 L-30,18'),
      platePair('M16,-11 Q-6,-38 -34,-35 L-46,-41 L-49,-33 L-36,-24 L14,-3Z', 'orange'),
      platePair('M-2,-17 Q-12,-29 -27,-30Z', 'gold'),
      plate('M20,-6 L36,-3 V3 L20,6Z', 'gold'),
      rounded(8, -12, 14, 24, 'steel'),
      rivets(15, -6, 3, 0, 6),
    ],
    lights: flame(37, 0, 0.62, GLOW, 90),
  }),
  thermocouple: {
    body: [
      tube('M-12,0 V14 L0,44', 6, '#d98a4a'),
      tube('M12,0 V14 L0,44', 6, '#aab6d4'),
      tube('M24,-22 Q46,-22 44,2 T34,26', 3, '#b8461f'),
      rounded(-28, -46, 56, 46, 'orange'),
      block(-19, -2, 38, 9, 'dark'),
      gauge(0, -24, 18),
    ],
    lights: [filament('M-5,32 L0,44 L5,32', GLOW, 5), bulb(0, 44, 5.5, GLOW)],
  },
  heatHaze: {
    body: [
      tube('M-47,20 H47', 7),
      repeat(6, (fin) => rounded(-38 + fin * 13, -2, 11, 44, fin % 5 === 0 ? 'steel' : 'orange')),
      block(-41, 29, 82, 7, 'dark'),
      rivets(-33, 32.5, 6, 13),
    ],
    lights: [-24, 0, 24].map((x) => filament(`M${x},-10 q-9,-9 0,-18 t0,-18`, GLOW, 4)),
  },
  thermite: tilted(14, {
    body: [
      rounded(-24, -26, 48, 70, 'red'),
      hazardStripes(-24, 22, 48, 11),
      [-29, 38].map((y) => block(-27, y, 54, 8, 'steel')),
      block(-9, -37, 18, 9, 'gold'),
      disc(0, 0, 15, 'dark'),
    ],
    lights: [
      flame(0, 10, 0.7, GLOW),
      placed({ y: -44 }, around(7, stroke('M4,0 h6', GLOW, 2.4))),
      bulb(0, -43, 4, GLOW),
    ],
  }),
  flashover: {
    body: [
      around(6, block(16, -6, 16, 12, 'steel'), block(28, -8, 6, 16, 'gold')),
      disc(0, 0, 23, 'orange'),
      disc(0, 0, 14, 'dark'),
      around(6, rivets(16, 9, 1, 0)),
    ],
    lights: [around(6, flame(35, 0, 0.65, GLOW, 90)), bulb(0, 0, 9, GLOW)],
  },
});
