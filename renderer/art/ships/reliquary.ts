import type { ShipDrawing } from '../drawing.ts';
import { guardianEye } from '../kit/eye.ts';
import { innards, tube } from '../kit/machinery.ts';
import { ringSegment } from '../kit/paths.ts';
import { block, disc, plate, seam } from '../kit/plates.ts';
import { clipped, fill, placed, type Placement, repeat, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { engines } from './parts/engines.ts';
import { lancet } from './parts/gothic.ts';
import { BRASS } from './parts/rigging.ts';
import { windows } from './parts/windows.ts';

const KEEL = 'M-150,40 H128 L184,22 Q150,72 96,82 H-110 L-150,66Z';
const BAYS = [-92, -60, -28, 4];
const ROSE = { x: 76, y: -8 };
const STAINED_GLASS = [PALETTE.quantum, PALETTE.radiation, '#ffb860'];
const SPIRES: Placement[] = [
  { x: -126, y: 42, scale: 0.84 },
  { x: -40, y: -26, scale: 0.62 },
  { x: 128, y: 42, scale: 0.72 },
  { x: 32, y: 42, scale: 1.1 },
];

const drive = engines(22, { x: -146, y: 54, size: 26 }, { x: -138, y: 18, size: 24 });

const spire = [
  plate('M-13,-98 L0,-164 L13,-98Z', 'violet'),
  seam('M0,-160 V-98 M-5,-136 h10 M-9,-118 h18'),
  plate('M0,-174 L5,-165 L0,-156 L-5,-165Z', 'gold'),
  block(-15, -98, 30, 98, 'bone'),
  [-15, 15].map((x) => plate(`M${x - 4},0 V-100 l4,-20 l4,20 V0Z`, 'ivory')),
  [-100, -54].map((y) => block(-19, y, 38, 5, 'gold')),
  [-60, -12].map((y) => plate(lancet(0, y, 14, 32), 'dark')),
];

const nave = [
  plate('M-118,-24 L-104,-56 H40 V-24Z', 'violet'),
  seam(`M-110,-45 H40 M-114,-35 H40 ${repeat(12, (slate) => `M${-98 + slate * 11},-55 l-4,30`).join(' ')}`),
  block(-116, -26, 150, 68, 'bone'),
  BAYS.map((x) => [
    plate(lancet(x, 30, 20, 48), 'dark'),
    plate(`M${x + 12},42 V-26 l4,-18 l4,18 V42Z`, 'ivory'),
  ]),
];

const facade = [
  plate('M38,42 V-40 L76,-92 L114,-40 V42Z', 'ivory'),
  tube('M34,-36 L76,-94 L118,-36', 5, '#9a55d0'),
  plate(lancet(76, -50, 11, 22), 'dark'),
  placed(ROSE, disc(0, 0, 35, 'gold'), disc(0, 0, 31, 'dark')),
  repeat(5, (niche) => plate(lancet(52 + niche * 12, 41, 7, 12), 'dark')),
];

const crypt = [
  [-84, -36, 12, 60].map((x, pendant) =>
    plate(
      `M${x - 17},76 H${x + 17} L${x + 6},92 L${x},${pendant % 3 ? 124 : 108} L${x - 6},92Z`,
      pendant % 2 ? 'bone' : 'violet',
    ),
  ),
  plate(KEEL, 'obsidian'),
  clipped(
    KEEL,
    block(-130, 50, 236, 18, 'dark'),
    innards({ x: -128, y: 51, width: 232, height: 16 }, 7),
    repeat(9, (rib) => tube(`M${-124 + rib * 29},42 q-8,20 4,42`, 4, '#d8c0ac')),
  ),
  plate('M112,44 L186,20 Q160,62 104,80 Q120,62 112,44Z', 'ivory'),
  tube('M-150,42 H126 L184,22', 4, BRASS),
];

const bell = [
  tube('M140,-24 Q160,-40 166,-22', 2.4, BRASS),
  plate('M166,-22 Q174,-22 174,-8 L178,-2 H154 L158,-8 Q158,-22 166,-22Z', 'gold'),
];

const rosePetals = repeat(12, (petal) =>
  fill(ringSegment(21, 29, petal * 30 + 4, petal * 30 + 26), petal % 2 ? PALETTE.quantum : '#ffb860', 0.85),
);

export const reliquary: ShipDrawing = {
  scale: 0.83,
  body: [drive.nozzles, bell, nave, SPIRES.map((place) => placed(place, spire)), facade, crypt],
  lights: [
    BAYS.map((x) =>
      clipped(
        lancet(x, 27, 13, 40),
        STAINED_GLASS.map((colour, row) =>
          windows({ x: x - 7, y: -13 + row * 14, width: 6, height: 12 }, 2, 8, colour),
        ),
      ),
    ),
    SPIRES.map((place) => placed(place, fill(lancet(0, -63, 7, 23), PALETTE.quantum))),
    placed(ROSE, rosePetals, guardianEye(0, 0, 16)),
    stroke('M128,56 L156,42', PALETTE.radiation, 2.4),
  ],
  jets: drive.jets,
  muzzles: [{ x: 185, y: 21 }, ROSE],
  lamps: [{ ...ROSE, size: 130, colour: PALETTE.quantum }],
};
