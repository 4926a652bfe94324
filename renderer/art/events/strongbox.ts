import { hazardStripes } from '../kit/hazard.ts';
import { rivets, tube } from '../kit/machinery.ts';
import { INK, LIGHT } from '../kit/materials.ts';
import { arc, polar } from '../kit/paths.ts';
import { block, disc, dot, plate, rounded, seam } from '../kit/plates.ts';
import { type Markup, repeat, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { haze, posed, type Tableau, tableau } from './parts/tableau.ts';

const casing: Markup = [
  plate('M-88,-66 L-54,-96 H116 L88,-66Z', 'steel'),
  plate('M88,-66 L116,-96 V48 L88,80Z', 'dark'),
  seam('M-30,-68 L0,-94 M36,-68 L64,-94 M90,-14 L114,-42 M90,34 L114,6'),
  rounded(-90, -68, 180, 150, 'steel'),
  rounded(-72, -52, 144, 108, 'olive'),
  hazardStripes(-60, 63, 120, 11),
  [-94, 66].map((x) => [-72, 58].map((y) => [rounded(x, y, 28, 28, 'gold'), rivets(x + 8, y + 14, 2, 12)])),
  [-34, 14].map((y) => rounded(-82, y, 22, 24, 'gold')),
  repeat(3, (bolt) => block(52, -28 + bolt * 24, 30, 11, 'white')),
  rivets(-56, -45, 9, 14),
];

const clock: Markup = [
  disc(0, 0, 44, 'gold'),
  disc(0, 0, 35, 'ivory'),
  repeat(12, (hour) => stroke(`M${polar(26, hour * 30)} L${polar(31, hour * 30)}`, INK, hour % 3 ? 1.4 : 3)),
  stroke('M-2,-18 L0,0 L-13,-24', INK, 3.2),
  dot(0, 0, 4, '#b8202f'),
];

const wiring: Markup = [
  tube('M28,-32 C50,-70 20,-76 34,-86', 4, '#d92f48'),
  tube('M18,-40 C24,-60 -6,-70 16,-86', 4, '#3d86e0'),
  rounded(8, -98, 38, 16, 'dark'),
];

export const strongbox: Tableau = tableau(
  haze(PALETTE.kinetic),
  posed(
    { x: -10, y: 8, degrees: -13, scale: 1.08 },
    {
      body: [casing, wiring, clock],
      lights: [
        stroke(arc(39, -118, -90), LIGHT.red, 5),
        dot(27, -100, 7, LIGHT.red),
        [128, 144, 160].map((radius, ring) =>
          stroke(`${arc(radius + 10, -22, 4)} ${arc(radius - 8, 166, 192)}`, LIGHT.window, 3 - ring, 0.7),
        ),
      ],
    },
  ),
);
