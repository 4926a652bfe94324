import type { ShipDrawing } from '../drawing.ts';
import { hazardStripes } from '../kit/hazard.ts';
import { rivets, tube, vents } from '../kit/machinery.ts';
import { block, plate, platePair, rounded } from '../kit/plates.ts';
import { stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { engines } from './parts/engines.ts';
import { faceted, glint } from './parts/facets.ts';
import { joint } from './parts/rigging.ts';

const SPECTRUM = [PALETTE.plasma, PALETTE.kinetic, PALETTE.radiation, PALETTE.ion];

const drive = engines(13, { x: -58, y: 0, size: 22 });

const tug = [rounded(-62, -17, 28, 34, 'olive'), hazardStripes(-60, 6, 22, 8), vents(-55, -11, 4, 11)];

const crystal = faceted('-22,0 -8,-24 8,-42 24,-24 38,0 24,24 8,42 -8,24', '13,-5', [
  '#7a4ad0',
  '#8fe6ff',
  '#f4feff',
  '#ffe9b0',
  '#ff9a70',
  '#8fe070',
  '#2a9ac0',
  '#3a48a8',
]);

const cage = [
  tube('M-38,0 L8,-48 L54,0 L8,48Z', 5, '#b06a42'),
  tube('M8,-48 L-12,0 L8,48', 2.4, '#8a9a80'),
  platePair('M-6,-44 L0,-54 L16,-54 L22,-44 L8,-37Z', 'olive'),
  [-48, 48].map((y) => rivets(3, y, 2, 10)),
  [-24, 24].map((y) => [joint(-15, y, 4.6, 'gold'), joint(31, y, 4.6, 'gold')]),
  joint(-36, 0, 8, 'gold'),
  plate('M46,-6 L62,-13 V13 L46,6Z', 'olive'),
  block(60, -15, 5, 30, 'gold'),
];

export const prism: ShipDrawing = {
  scale: 0.83,
  body: [drive.nozzles, tug, crystal, cage],
  lights: [
    glint(13, -5, 15),
    SPECTRUM.map((colour, ray) => stroke(`M67,${ray * 6 - 9} l7,${ray * 3 - 4.5}`, colour, 2.4)),
  ],
  jets: drive.jets,
  muzzles: [{ x: 66, y: 0 }],
  lamps: [{ x: 8, y: 0, size: 80, colour: PALETTE.white }],
};
