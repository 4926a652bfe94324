import type { ShipDrawing } from '../drawing.ts';
import { hazardStripes } from '../kit/hazard.ts';
import { innards, rivets, tube } from '../kit/machinery.ts';
import { disc, plate, seam } from '../kit/plates.ts';
import { fill, placed, repeat } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { engines } from './parts/engines.ts';
import { joint } from './parts/rigging.ts';
import { windows } from './parts/windows.ts';

const drive = engines(14, { x: -50, y: 8, size: 20 });

/** Offcuts of other ships, hung like feathers from a hunched wing. */
const wing = [
  repeat(5, (feather) =>
    placed(
      { x: -8 + feather * 1.5, y: -12 - feather * 6.5, degrees: -14 + feather * 6 },
      plate(`M0,-5 H${-44 - feather * 4} l-9,4 l5,2 l-3,4 H0Z`, feather % 2 ? 'olive' : 'rust'),
      rivets(-38, 0, 2, 8),
    ),
  ),
  plate('M-24,2 L-22,-30 L-6,-48 L8,-42 L12,-20 L2,4Z', 'olive'),
  hazardStripes(-18, -26, 26, 8),
  joint(-8, -6, 7, 'gold'),
];

const belly = [
  plate('M-52,-4 L-20,-14 H14 L22,4 L8,24 H-30 L-52,18Z', 'rust'),
  innards({ x: -40, y: 8, width: 46, height: 13 }, 2),
];

const grabs = [-22, 6].map((x) =>
  placed(
    { x, y: 20 },
    tube('M0,0 L-6,10 L4,17', 3.4),
    plate('M4,13 L16,18 L19,32 L12,23 L5,21 L0,24 L-2,33 L-7,21Z', 'gold'),
    disc(4, 17, 3, 'steel'),
  ),
);

const neck = [
  tube('M14,0 Q28,8 32,-8 Q35,-20 46,-18', 8, '#b98a80'),
  seam('M24,-3 l3,8 M28,-9 l8,3 M32,-18 l6,6'),
  plate('M8,-18 L20,-16 L17,-10 L26,-6 L19,-1 L25,7 L16,8 L18,17 L6,10Z', 'ivory'),
];

const head = [
  plate('M54,-10 L72,-2 L54,0 L46,-8Z', 'steel'),
  plate('M56,-27 Q80,-26 81,-10 Q81,-3 76,3 Q74,-9 54,-10Z', 'gold'),
  plate('M40,-22 L48,-30 H60 L58,-9 L44,-8Z', 'olive'),
  plate('M46,-25 L61,-20 L52,-14Z', 'dark'),
];

export const vulture: ShipDrawing = {
  scale: 0.85,
  body: [drive.nozzles, grabs, belly, wing, neck, head],
  lights: [
    fill('M48,-23 L58,-20 L52,-16Z', PALETTE.plasma),
    windows({ x: -20, y: 13, width: 3, height: 6 }, 4, 6, PALETTE.plasma),
  ],
  jets: drive.jets,
  muzzles: [{ x: 78, y: -4 }],
  lamps: [],
};
