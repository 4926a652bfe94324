import { guardianEye } from '../kit/eye.ts';
import { tube } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { ellipse } from '../kit/paths.ts';
import { block, disc, dot, plate, rounded } from '../kit/plates.ts';
import { clipped, fill, type Markup, placed, repeat, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { glint } from '../ships/parts/facets.ts';
import { reversed, spacewalker } from './parts/cast.ts';
import { haze, posed, type Tableau, tableau } from './parts/tableau.ts';

const BRONZE = 'M-92,84 C-54,56 -66,-10 -50,-44 Q-36,-72 0,-72 Q36,-72 50,-44 C66,-10 54,56 92,84Z';

const casting: Markup = [
  plate(ellipse(0, 86, 92, 18), 'dark'),
  tube('M0,70 L10,104', 9, '#f2be3c'),
  disc(12, 110, 17, 'gold'),
  plate(BRONZE, 'gold'),
  clipped(
    BRONZE,
    plate('M-70,-42 Q0,-54 70,-42 v12 Q0,-42 -70,-30Z', 'red'),
    plate('M-90,52 Q0,36 90,52 v16 Q0,52 -90,68Z', 'red'),
    repeat(9, (rune) => glint(-56 + rune * 14, 52 + (rune - 4) ** 2 * 0.25, 5, '#fff0a8')),
    stroke('M-36,-56 C-50,-10 -40,40 -62,76', '#fff', 8, 0.3),
    fill('M30,-72 C50,-10 36,50 66,90 H100 V-72Z', '#4e301c', 0.4),
  ),
  plate('M-96,80 Q0,62 96,80 V90 Q0,72 -96,90Z', 'bone'),
  disc(0, 2, 29, 'obsidian'),
  rounded(-16, -92, 32, 24, 'steel'),
];

const yoke: Markup = [
  [-1, 1].map((side) => [
    tube(`M${side * 150},-108 V-136 M${side * 150 - 9},-128 h18`, 2),
    plate(
      `M${side * 120},-100 L${side * 168},-108 L${side * 184},-56 L${side * 160},10 L${side * 156},-60Z`,
      'red',
    ),
  ]),
  plate('M-160,-110 Q0,-134 160,-110 L150,-84 Q0,-104 -150,-84Z', 'obsidian'),
  [-110, -56, 44, 98].map((x) => block(x, -122, 12, 34, 'bone')),
  disc(0, -104, 16, 'bone'),
  stroke('M122,-88 Q150,0 146,76', '#e0c49c', 2.4),
];

const SNORE = stroke('M-4,-4 H4 L-4,4 H4', LIGHT.cyan, 1.5);

export const bell: Tableau = tableau(
  haze(PALETTE.plasma),
  posed({ x: -14, y: -4, degrees: 8 }, { body: casting, lights: guardianEye(0, 2, 19) }),
  {
    body: yoke,
    lights: [
      [-150, 150].map((x) => dot(x, -137, 3, LIGHT.red)),
      repeat(3, (snore) =>
        placed({ x: 168 + snore * 9, y: 66 - snore * 17, scale: 0.8 + snore * 0.25 }, SNORE),
      ),
    ],
  },
  reversed(spacewalker('red', { x: -150, y: 96, degrees: -58 })),
);
