import { vents } from '../kit/machinery.ts';
import { INK, LIGHT } from '../kit/materials.ts';
import { block, disc, dot, plate, rounded, seam } from '../kit/plates.ts';
import { fill, type Markup, placed, repeat, stroke } from '../kit/svg.ts';
import { around } from '../modules/bench.ts';
import { PALETTE } from '../palette.ts';
import { glint } from '../ships/parts/facets.ts';
import { reversed, spacewalker } from './parts/cast.ts';
import { chain, girder, strewn } from './parts/props.ts';
import { haze, posed, type Tableau, tableau } from './parts/tableau.ts';

const helmet: Markup = [
  plate('M-70,-66 Q-66,-116 -6,-128 L2,-112 L12,-116 L10,-84Z', 'gold'),
  repeat(5, (flute) => seam(`M${-54 + flute * 12},-76 l-6,${-20 - flute * 6}`)),
  plate('M-92,30 C-116,-124 104,-138 96,6 L84,62 L30,84 L-70,70Z', 'bone'),
  plate('M-20,-44 Q40,-62 98,-38 L102,8 Q60,38 0,20 Q-26,0 -20,-44Z', 'gold'),
  plate('M-11,-37 Q40,-53 92,-32 L95,4 Q58,29 5,13 Q-16,-4 -11,-37Z', 'dark'),
  stroke('M4,-30 Q36,-40 62,-34', '#8fd0ff', 4, 0.6),
  stroke('M70,-40 l-8,18 l10,10 l-8,16 l4,14 M62,-22 l-14,6', '#dfe1e6', 1.2, 0.8),
  plate('M24,36 L86,28 L80,62 L32,80Z', 'steel'),
  vents(42, 44, 6, 18, 6),
  disc(-52, 2, 28, 'steel'),
  disc(-52, 2, 17, 'gold'),
  glint(-52, 2, 13, '#4e301c'),
  repeat(6, (row) =>
    stroke(`M${-62 + row * 5},${-36 - row * 7} h9 m4,0 h14 m4,0 h${5 + row * 2}`, '#33253f', 1.6, 0.7),
  ),
];

const pedestal: Markup = [
  rounded(-88, 68, 168, 20, 'steel'),
  plate('M-104,86 H96 L112,124 H-120Z', 'obsidian'),
  block(-44, 94, 84, 22, 'gold'),
  stroke('M-34,101 h64 M-24,109 h44', INK, 2),
];

const wreath = placed(
  { x: -84, y: 100 },
  around(12, fill('M12,-8 Q26,-4 20,10 Q10,4 12,-8Z', '#3fd0a4')),
  around(4, dot(12, 12, 4.4, '#d92f48')),
);

const works: Markup = [
  girder({ x: 148, y: 110, degrees: -90 }, 216, '#f5822e'),
  girder({ x: 60, y: -116 }, 120, '#f5822e'),
  rounded(96, 106, 80, 14, 'rust'),
  chain({ x: 112, y: -108 }, { x: 112, y: -88 }),
  placed({ x: 112, y: -76, degrees: 20 }, plate('M-20,-12 L16,-14 L22,12 L-14,16Z', 'gold')),
];

export const memorial: Tableau = tableau(
  haze(PALETTE.sun),
  { body: works, lights: dot(180, -116, 3.4, LIGHT.red) },
  posed(
    { x: -34, y: 6 },
    {
      body: [helmet, pedestal, wreath],
      lights: [
        glint(10, -104, 18, PALETTE.kinetic),
        strewn(9, { x: 0, y: -130, width: 40, height: 40 }, () => stroke('M0,0 h5', PALETTE.plasma, 1.4)),
      ],
    },
  ),
  reversed(spacewalker('rust', { x: -2, y: -98, scale: 0.7, degrees: 10 })),
);
