import { guardianEye } from '../kit/eye.ts';
import { nozzle, tube } from '../kit/machinery.ts';
import { INK, type Material } from '../kit/materials.ts';
import { ellipse } from '../kit/paths.ts';
import { block, plate, rounded, seam } from '../kit/plates.ts';
import { fill, placed, type Placement, stroke } from '../kit/svg.ts';
import { bulb, flame } from '../modules/bench.ts';
import { PALETTE } from '../palette.ts';
import { windows } from './parts/props.ts';
import { haze, posed, type Subject, type Tableau, tableau } from './parts/tableau.ts';

function boat(placement: Placement, sail: Material): Subject {
  return posed(placement, {
    body: [
      tube('M-6,0 V-104', 3, '#a8623e'),
      plate('M-42,-96 H32 Q46,-64 34,-34 H-40 Q-30,-64 -42,-96Z', sail),
      block(-32, -50, 14, 13, 'tan'),
      stroke(`M-18,-66 Q2,-86 22,-66 Q2,-46 -18,-66 M2,-74 v16`, INK, 2.6),
      tube('M-46,-97 H36', 3, '#a8623e'),
      tube('M62,-10 Q70,-56 88,-44 v8', 2.4, '#a8623e'),
      block(81, -36, 14, 18, 'gold'),
      [-38, -12, 14, 38].map((x, seat) =>
        placed(
          { x, y: seat % 2 ? 4 : 0 },
          plate('M-11,4 Q-12,-22 2,-28 Q13,-18 10,4Z', seat % 2 ? 'bone' : 'red'),
          fill(ellipse(4, -14, 4.4, 5.4), INK),
        ),
      ),
      nozzle(-60, 12, 16, 14),
      plate('M-72,-14 Q-40,2 0,2 Q44,2 76,-20 Q66,38 0,38 Q-62,38 -72,-14Z', 'rust'),
      seam('M-66,4 Q0,28 70,0 M-54,20 Q0,38 58,18'),
      rounded(-22, 24, 44, 16, 'blue'),
    ],
    lights: [bulb(88, -27, 6, '#ffb040'), windows(-34, 12, 5, 16), flame(-76, 12, 0.6, PALETTE.plasma, -90)],
  });
}

export const pilgrims: Tableau = tableau(
  [
    haze(PALETTE.sun),
    haze(PALETTE.enemy, 168, -100, 42, 42),
    stroke('M-20,70 Q10,84 24,46 M80,26 Q104,20 100,-12 M128,-28 Q142,-36 134,-54', '#e0c49c', 1.8),
  ],
  { body: [], lights: guardianEye(172, -106, 11) },
  boat({ x: 144, y: -60, scale: 0.2, degrees: -20 }, 'ivory'),
  boat({ x: 110, y: -14, scale: 0.34, degrees: -16 }, 'gold'),
  boat({ x: 50, y: 36, scale: 0.56, degrees: -12 }, 'red'),
  boat({ x: -90, y: 76, scale: 1.12, degrees: -8 }, 'ivory'),
);
