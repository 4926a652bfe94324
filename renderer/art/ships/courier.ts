import type { ShipDrawing } from '../drawing.ts';
import { innards, rivets, tube, vents } from '../kit/machinery.ts';
import { INK, LIGHT } from '../kit/materials.ts';
import { block, disc, dot, plate, rounded } from '../kit/plates.ts';
import { fill, placed, repeat } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { engines } from './parts/engines.ts';
import { glint } from './parts/facets.ts';
import { BRASS, chain } from './parts/rigging.ts';
import { windows } from './parts/windows.ts';

const drive = engines(24, { x: -46, y: -14, size: 44 });

const fin = [
  plate('M-6,-32 L-34,-53 L-60,-56 L-40,-30Z', 'red'),
  plate('M-34,-53 L-60,-56 L-53,-47 L-26,-47Z', 'bone'),
];

const turbine = [
  rounded(-48, -33, 62, 38, 'dark'),
  innards({ x: -44, y: -26, width: 54, height: 26 }, 6),
  repeat(3, (pipe) => tube(`M${4 - pipe * 12},-8 q-2,18 -22,${20 - pipe * 2}`, 3.6, '#d8c0ac')),
  plate('M-48,-35 H6 L14,-22 H-48Z', 'red'),
  block(-50, -36, 8, 44, 'bone'),
  rivets(-36, -29, 5, 9),
];

const needle = [
  plate('M4,-35 Q40,-32 84,-10 Q44,4 6,6 Q14,-14 4,-35Z', 'obsidian'),
  plate('M52,-24 L84,-10 L52,-1 Q57,-12 52,-24Z', 'red'),
  plate('M20,-27 Q36,-25 47,-16 L23,-15Z', 'dark'),
  vents(22, -8, 5, 7),
];

const strongbox = placed(
  { x: 12, y: 33, degrees: 10 },
  plate('M-21,-3 Q-21,-15 -10,-15 H10 Q21,-15 21,-3Z', 'rust'),
  block(-21, -3, 42, 18, 'rust'),
  [-17, 11].map((x) => block(x, -15, 6, 30, 'gold')),
  block(-5, -6, 10, 12, 'gold'),
  dot(0, 0, 1.8, INK),
);

const spiltCoins = [disc(-20, 30, 3.6, 'gold'), disc(-33, 38, 3.2, 'gold'), disc(-46, 33, 2.6, 'gold')];

export const courier: ShipDrawing = {
  scale: 0.83,
  body: [
    fin,
    drive.nozzles,
    chain([10, 2], [2, 19], 4, BRASS),
    chain([40, 0], [28, 22], 4, BRASS),
    turbine,
    needle,
    strongbox,
    spiltCoins,
  ],
  lights: [
    fill('M24,-24 Q34,-22 40,-18 H26Z', PALETTE.ion),
    windows({ x: -36, y: -19, width: 4, height: 8 }, 5, 8, PALETTE.ion),
    glint(28, 23, 7, LIGHT.window),
  ],
  jets: drive.jets,
  muzzles: [{ x: 84, y: -10 }],
  lamps: [],
};
