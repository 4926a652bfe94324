import { tube } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { disc, dot, plate, rounded, seam } from '../kit/plates.ts';
import { clipped, fill, type Markup, repeat, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { spacewalker } from './parts/cast.ts';
import { arch, bunting, windows } from './parts/props.ts';
import { haze, type Tableau, tableau } from './parts/tableau.ts';

const BELLY = 'M-66,-52 C-128,-20 -116,66 -56,82 H56 C116,66 128,-20 66,-52Z';
const WINDOWS = [-62, -31, 31, 62].map((x) => arch(x, 26, 15, 28));

const pot: Markup = [
  tube('M88,-24 C170,-66 176,52 92,50', 14, '#f0dcc8'),
  plate('M-92,56 C-150,50 -134,-10 -172,-42 L-150,-50 C-118,-28 -128,6 -92,2Z', 'ivory'),
  plate('M-176,-42 L-148,-53 L-144,-45 L-170,-35Z', 'gold'),
  plate(BELLY, 'ivory'),
  clipped(
    BELLY,
    plate('M-120,-44 Q0,-24 120,-44 V-22 Q0,-2 -120,-22Z', 'blue'),
    repeat(9, (spot) => dot(-80 + spot * 20, -23 - (spot - 4) ** 2 * 0.3, 3.4, '#fff6e6')),
    plate('M-120,44 Q0,62 120,44 V90 H-120Z', 'blue'),
    seam('M-46,-14 Q-56,20 -44,52 M46,-14 Q56,20 44,52 M-84,-16 Q-98,20 -80,48 M84,-16 Q98,20 80,48'),
  ),
  plate('M-62,-54 Q0,-108 62,-54Z', 'ivory'),
  rounded(-72, -58, 144, 10, 'gold'),
  tube('M0,-90 V-128 M-10,-118 h20', 1.6),
  disc(0, -88, 11, 'gold'),
  WINDOWS.map((pane) => stroke(pane, '#38202a', 6)),
  plate(arch(0, 82, 30, 52), 'rust'),
  plate('M-22,26 H22 L28,42 H-28Z', 'red'),
  stroke('M-12,27 l-3,14 M0,27 v14 M12,27 l3,14', '#fff6e6', 4),
];

const saucer: Markup = [
  plate('M-50,100 H50 L34,122 H-34Z', 'steel'),
  plate('M-160,82 H160 Q120,110 0,110 Q-120,110 -160,82Z', 'white'),
  rounded(-166, 77, 332, 8, 'gold'),
];

const steam = [
  haze(LIGHT.white, -164, -70, 20, 24),
  haze(LIGHT.white, -146, -98, 32, 26),
  haze(LIGHT.white, -108, -118, 44, 24),
  stroke('M-162,-54 c-14,-22 22,-24 12,-46 s30,-14 40,-26', '#fff', 3, 0.5),
];

export const teapot: Tableau = tableau(
  [haze(PALETTE.sun), steam],
  {
    body: [pot, saucer, bunting({ x: 6, y: -112, degrees: 28 }, 150)],
    lights: [
      WINDOWS.map((pane) => fill(pane, '#ffc060')),
      dot(0, 56, 5, LIGHT.window),
      dot(0, -129, 2.6, LIGHT.red),
      windows(-90, 92, 13, 14, PALETTE.engine),
    ],
  },
  spacewalker('orange', { x: -118, y: 62, scale: 0.6 }),
);
