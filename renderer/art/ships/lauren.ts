import type { ShipDrawing } from '../drawing.ts';
import { nozzle, tube } from '../kit/machinery.ts';
import { disc, dot, plate, seam } from '../kit/plates.ts';
import { stroke } from '../kit/svg.ts';

const EYES = '#8dffd0';

const spannerArm = [
  tube('M4,21 L18,36 L38,29', 4),
  disc(18, 36, 4.5, 'mint'),
  plate('M36,26 L46,19 L53,23 L45,24 L42,30 L48,34 L55,32 L50,39 L38,35Z', 'gold'),
];

const tail = [nozzle(-28, 2, 20, 16), plate('M-16,-20 L-38,-34 L-46,-30 L-32,-6Z', 'mint')];

const shell = [
  disc(0, 0, 30, 'white'),
  plate('M-29,8 Q-6,18 28,11 A30 30 0 0 1 -29,8Z', 'mint'),
  seam('M-8,-29 Q-20,-8 -12,13'),
];

const visor = plate('M2,-15 Q18,-19 29,-11 Q33,-3 31,4 Q16,9 2,4 Q-3,-6 2,-15Z', 'dark');

const medicBadge = [disc(-19, -2, 11, 'mint'), stroke('M-24,-2 h10 M-19,-7 v10', '#fff', 3)];

export const lauren: ShipDrawing = {
  scale: 0.96,
  body: [stroke('M-8,-24 L-16,-46', '#9aa6c4', 1.5), spannerArm, tail, shell, visor, medicBadge],
  lights: [stroke('M12,-9 v7 M23,-9 v7', EYES, 4), dot(-16, -46, 2.4, EYES)],
  jets: [{ x: -44, y: 2, size: 16 }],
  muzzles: [{ x: 52, y: 28 }],
  lamps: [],
};
