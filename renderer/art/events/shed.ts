import { tube } from '../kit/machinery.ts';
import { INK, LIGHT } from '../kit/materials.ts';
import { rectangle } from '../kit/paths.ts';
import { block, disc, dot, plate, rounded, seam } from '../kit/plates.ts';
import { fill, type Markup, placed, repeat } from '../kit/svg.ts';
import { around, gauge } from '../modules/bench.ts';
import { PALETTE } from '../palette.ts';
import { reversed, spacewalker } from './parts/cast.ts';
import { crate, girder, rock } from './parts/props.ts';
import { haze, type Tableau, tableau } from './parts/tableau.ts';

const ground: Markup = [
  rock(-70, 78, 52),
  rock(74, 74, 48),
  rock(0, 80, 62),
  plate('M-134,48 Q-60,28 30,32 Q100,32 132,48 L110,60 L70,54 L20,64 L-40,56 L-100,64Z', 'mint'),
  rock(-166, 96, 14),
  rock(158, 106, 10),
];

const hut: Markup = [
  tube('M22,-44 V-84 h12 V-98', 7),
  plate('M-64,42 V-34 L-16,-70 L-16,-62 H52 V42Z', 'tan'),
  fill('M14,-36 H52 V42 H14Z', INK, 0.3),
  repeat(11, (plank) => seam(`M${-55 + plank * 10},-36 V42`)),
  plate('M-26,-78 H42 L68,-30 H16Z', 'red'),
  repeat(5, (rib) => seam(`M${-14 + rib * 11},-77 L${25 + rib * 9},-31`)),
  tube('M-74,-28 L-26,-78 L16,-30', 5, '#f0dcc8'),
  block(-50, -20, 30, 62, 'blue'),
  dot(-25, 14, 2, '#f2be3c'),
  block(-12, -18, 24, 26, 'dark'),
  gauge(-26, -44, 10),
  rounded(50, 6, 24, 36, 'olive'),
  tube('M62,6 V-10 H50', 4, '#f5822e'),
];

const windmill: Markup = [
  girder({ x: 104, y: 42, degrees: -90 }, 120, '#8593b3'),
  placed(
    { x: 104, y: -82, degrees: 14 },
    around(5, plate('M6,-2 L48,-11 L50,7 L6,3Z', 'white'), fill('M38,-9 L48,-11 L50,7 L39,6Z', '#f5822e')),
    disc(0, 0, 8, 'gold'),
  ),
];

const aerial = [
  tube('M-60,-30 L-104,-66', 3),
  placed(
    { x: -108, y: -70, degrees: -48 },
    tube('M0,0 V-30', 2),
    plate('M-32,-12 H32 Q0,24 -32,-12Z', 'white'),
  ),
];

export const shed: Tableau = tableau(
  [haze(PALETTE.ally), haze(LIGHT.white, 30, -118, 30, 16)],
  {
    body: [ground, aerial, windmill, hut, crate({ x: 30, y: 36, scale: 0.7 }, 'steel')],
    lights: [
      [-9, 2].map((x) => [-15, -3].map((y) => fill(rectangle(x, y, 7, 8), '#ffc060'))),
      dot(-130, -90, 3, LIGHT.red),
    ],
  },
  reversed(spacewalker('rust', { x: 94, y: 16, scale: 1.05 })),
);
