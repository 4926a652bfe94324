import { rivets, tube, vents } from '../kit/machinery.ts';
import { rectangle } from '../kit/paths.ts';
import { block, disc, dot, plate, rounded, seam } from '../kit/plates.ts';
import { type Markup, placed, repeat, stroke } from '../kit/svg.ts';
import { around } from '../modules/bench.ts';
import { PALETTE } from '../palette.ts';
import { glint } from '../ships/parts/facets.ts';
import { spacewalker } from './parts/cast.ts';
import { rock, shard, strewn, windows } from './parts/props.ts';
import { haze, type Tableau, tableau } from './parts/tableau.ts';

const barrel = placed(
  { x: -66, y: 8, degrees: -24 },
  tube('M10,-28 H116 M10,28 H100', 9, '#dfe1e6'),
  plate('M0,-19 L246,-12 V12 L0,19Z', 'steel'),
  stroke('M120,-9 L236,-7', '#fff', 3, 0.4),
  rounded(0, -23, 104, 46, 'olive'),
  [100, 160].map((x) => block(x, -21, 10, 42, 'gold')),
  repeat(4, (kill) => stroke(`M${180 + kill * 7},-5 v10`, '#fff6e6', 2)),
  rounded(228, -20, 42, 40, 'olive'),
  vents(238, -12, 4, 24, 8),
);

const turret: Markup = [
  tube('M-136,-20 V-116', 2.4),
  plate('M-135,-114 Q-112,-124 -82,-110 L-96,-102 L-84,-92 L-100,-90 L-94,-80 Q-116,-92 -135,-84Z', 'blue'),
  glint(-118, -101, 9),
  plate('M-166,56 L-156,-8 L-118,-40 H-62 L-22,6 V56Z', 'olive'),
  plate('M-150,-4 L-116,-32 H-92 V-4Z', 'bone'),
  seam('M-160,24 H-22 M-92,-4 V56'),
  rivets(-154, 48, 11, 12),
  vents(-146, 4, 9, 14, 5),
  disc(-62, 10, 24, 'steel'),
  placed({ x: -62, y: 10 }, around(8, dot(17, 0, 2, '#dfe1e6'))),
  disc(-62, 10, 10, 'gold'),
];

const emplacement: Markup = [
  rock(-146, 96, 42),
  rock(10, 100, 36),
  rock(-70, 96, 46),
  rounded(-180, 54, 240, 16, 'steel'),
  repeat(9, (bag) => plate(rectangle(-188 + bag * 26, 66 + (bag % 2) * 3, 29, 15, 7), 'tan')),
  repeat(3, (shell) =>
    placed(
      { x: 24 + shell * 13, y: 54 },
      block(-5, -24, 10, 24, 'gold'),
      plate('M-5,-24 Q-4,-34 0,-38 Q4,-34 5,-24Z', 'red'),
    ),
  ),
];

export const battery: Tableau = tableau(
  haze(PALETTE.sun),
  {
    body: [
      barrel,
      turret,
      emplacement,
      strewn(6, { x: 90, y: 20, width: 96, height: 100 }, () => shard('olive')),
    ],
    lights: [glint(150, -100, 13), windows(-144, 32, 4, 11)],
  },
  spacewalker('blue', { x: -88, y: -62, scale: 0.9 }),
);
