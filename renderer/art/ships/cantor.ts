import type { ShipDrawing } from '../drawing.ts';
import { guardianEye } from '../kit/eye.ts';
import { tube } from '../kit/machinery.ts';
import { INK, LIGHT } from '../kit/materials.ts';
import { arc, circle, ellipse } from '../kit/paths.ts';
import { block, disc, dot, plate } from '../kit/plates.ts';
import { fill, placed, repeat, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { engines } from './parts/engines.ts';
import { BRASS } from './parts/rigging.ts';

const HEAD = { x: 34, y: -8 };
const PIPE_HEIGHTS = [34, 46, 58, 70, 58, 46];

const drive = engines(13, { x: -56, y: 24, size: 18 });

const pipes = PIPE_HEIGHTS.map((height, rank) =>
  placed(
    { x: -52 + rank * 10.5, y: 16 },
    tube(`M0,0 V${4 - height}`, 7.5, '#e6d2bc'),
    block(-5, -height - 1, 10, 5, 'gold'),
    fill(`M-2.6,${-height * 0.35} q2.6,-8 5.2,0Z`, INK),
  ),
);

const windchest = [
  plate('M-34,34 L-52,52 L-22,46 L-4,34Z', 'bone'),
  plate('M-58,12 H28 L62,22 Q40,42 4,42 H-46 L-58,34Z', 'violet'),
  block(-60, 9, 78, 6, 'gold'),
  block(-42, 22, 58, 11, 'ivory'),
  repeat(9, (key) => stroke(`M${-37 + key * 6},23 v${key % 4 === 2 ? 0 : 5}`, INK, 2.4)),
];

const head = placed(
  HEAD,
  repeat(9, (ray) =>
    placed({ degrees: ray * 26 - 150 }, plate(`M26,-2.6 L${ray % 2 ? 34 : 40},0 L26,2.6Z`, 'gold')),
  ),
  tube(circle(0, 0, 26), 2.6, BRASS),
  plate('M0,-21 Q18,-12 17,6 L24,32 H-20 L-16,6 Q-16,-12 0,-21Z', 'ivory'),
  disc(1, 0, 12, 'dark'),
  plate(ellipse(3, 22, 4.5, 7), 'dark'),
);

export const cantor: ShipDrawing = {
  scale: 0.84,
  body: [drive.nozzles, pipes, windchest, head],
  lights: [
    placed(
      HEAD,
      guardianEye(1, 0, 9),
      stroke(`${arc(26, 190, 300)} ${arc(26, 300, 400)}`, LIGHT.window, 1.3),
      fill(ellipse(3, 22, 1.8, 4), PALETTE.ion),
    ),
    PIPE_HEIGHTS.map((height, rank) => dot(-52 + rank * 10.5, 13 - height, 1.9, PALETTE.ion)),
  ],
  jets: drive.jets,
  muzzles: [{ x: 60, y: 14 }],
  lamps: [],
};
