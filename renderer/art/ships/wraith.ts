import type { ShipDrawing } from '../drawing.ts';
import { guardianEye } from '../kit/eye.ts';
import { tube } from '../kit/machinery.ts';
import { rectangle } from '../kit/paths.ts';
import { disc, plate, seam } from '../kit/plates.ts';
import { clipped, faded, placed, repeat, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';

const SLICES = 6;
const SLICE_WIDTH = 13;

const shroud = [
  plate('M30,-24 Q-10,-40 -76,-48 L-42,-28 L-78,-20 L-46,-8 L-80,4 L-44,10 L-70,34 Q-10,22 30,18Z', 'violet'),
  plate('M30,-16 Q-10,-22 -56,-20 L-30,-6 L-58,6 L-26,8 L-42,22 L30,12Z', 'obsidian'),
  tube('M-70,-10 Q-20,-8 20,-2', 3, '#e6cdbc'),
  repeat(5, (rib) =>
    tube(`M${2 - rib * 13},${-24 + rib} q10,${18 - rib * 2} -2,${38 - rib * 4}`, 2.4, '#e6cdbc'),
  ),
];

/** Towards the stern the shroud slips apart and fades. */
const phasedShroud = repeat(SLICES, (slice) =>
  faded(
    1 - slice * 0.12,
    placed(
      { y: slice % 2 ? slice : -slice },
      clipped(
        rectangle(-10 - slice * SLICE_WIDTH, -60, slice === 0 ? 50 : SLICE_WIDTH - slice * 0.7, 120),
        shroud,
      ),
    ),
  ),
);

const hood = [
  plate('M-4,-36 Q40,-38 66,-8 Q54,-10 52,2 Q46,22 14,22 Q20,-8 -4,-36Z', 'ivory'),
  plate('M26,-16 Q42,-24 58,-10 Q48,12 28,14 Q22,0 26,-16Z', 'dark'),
  seam('M12,-30 Q24,-18 20,16'),
];

const scythe = [
  tube('M8,16 L18,32 L34,34', 2.8, '#b99f9e'),
  plate('M28,28 Q58,42 80,14 Q70,52 28,40Z', 'ivory'),
  disc(31, 34, 4.5, 'violet'),
];

export const wraith: ShipDrawing = {
  scale: 0.83,
  body: [scythe, phasedShroud, hood],
  lights: [
    guardianEye(39, -4, 9),
    stroke('M42,35 Q64,37 77,19', PALETTE.radiation, 1.3),
    stroke('M-72,-34 h20 M-44,-40 h14 M-76,14 h16 M-54,28 h24 M-66,-4 h10', PALETTE.quantum, 1.2, 0.8),
  ],
  jets: [],
  muzzles: [{ x: 60, y: -4 }],
  lamps: [],
};
