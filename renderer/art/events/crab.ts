import { hazardStripes } from '../kit/hazard.ts';
import { gun, nozzle, rivets, tube } from '../kit/machinery.ts';
import { INK } from '../kit/materials.ts';
import { ellipse, rectangle } from '../kit/paths.ts';
import { block, disc, dot, plate, rounded, seam } from '../kit/plates.ts';
import { skull } from '../kit/skull.ts';
import { type Markup, placed, type Placement, repeat, stroke } from '../kit/svg.ts';
import { bulb, gauge } from '../modules/bench.ts';
import { PALETTE } from '../palette.ts';
import { glint } from '../ships/parts/facets.ts';
import { COIN, crate, strewn } from './parts/props.ts';
import { haze, type Tableau, tableau } from './parts/tableau.ts';

const tanker = placed(
  { x: -62, y: -26, degrees: 24 },
  nozzle(-100, 0, 46, 26),
  plate(rectangle(-106, -56, 190, 112, 44), 'steel'),
  [-66, -16, 34].map((x) => [block(x, -59, 12, 118, 'olive'), rivets(x + 6, -50, 9, 0, 12.5)]),
  hazardStripes(-54, 18, 38, 14),
  plate(ellipse(74, 0, 20, 50), 'dark'),
);

const ornaments: Markup = [
  placed({ x: -30, y: -70, degrees: -58 }, gun(0, 0, 62, 8)),
  crate({ x: -84, y: -102, degrees: 20, scale: 0.9 }, 'mint'),
  gauge(-44, -34, 15),
  skull(-100, -46, 30),
  disc(-52, -82, 14, 'gold'),
  rounded(-140, -100, 22, 28, 'violet'),
  strewn(9, { x: -110, y: -30, width: 90, height: 44 }, () => COIN),
];

const legs = repeat(3, (leg) =>
  placed(
    { x: 10 - leg * 28, y: 44 - leg * 3, degrees: leg * 16 },
    plate('M-10,30 L-2,84 L10,58 L8,28Z', 'red'),
    plate('M4,-6 Q-18,10 -12,36 L8,38 L20,2Z', 'orange'),
    disc(-2, 36, 6, 'bone'),
  ),
);

function pincer(placement: Placement): Markup {
  return placed(
    placement,
    rounded(-54, -10, 60, 20, 'red'),
    plate('M24,8 Q54,40 88,16 Q60,18 42,-2Z', 'red'),
    repeat(4, (tooth) => plate(`M${48 + tooth * 10},-18 l5,13 l5,-13Z`, 'ivory')),
    plate('M-6,0 C-8,-46 70,-56 98,-8 Q66,-22 46,-8 Q40,24 14,22 Q-4,20 -6,0Z', 'orange'),
    repeat(5, (wart) => dot(14 + wart * 11, -18 - (wart % 2) * 7, 2.4, '#fff0d0')),
  );
}

const EYES = [
  { x: 46, y: -58 },
  { x: 78, y: -46 },
];

const head: Markup = [
  stroke('M66,8 Q120,-20 112,-110 M58,4 Q84,-70 66,-124', '#ffc067', 1.6),
  EYES.map(({ x, y }) => [
    tube(`M${x - 14},6 Q${x - 12},-24 ${x},${y}`, 7, '#f5822e'),
    disc(x, y, 13, 'ivory'),
    dot(x + 5, y + 1, 6, INK),
    dot(x + 7, y - 2, 2, '#fff'),
  ]),
  plate('M-8,-6 Q40,-26 80,6 Q92,44 48,58 Q0,66 -14,34Z', 'orange'),
  seam('M12,-10 Q0,24 16,58 M34,-12 Q22,24 36,58'),
  stroke('M52,34 q14,6 26,-6', INK, 2.4),
];

export const crab: Tableau = tableau(haze(PALETTE.plasma), {
  body: [
    pincer({ x: 116, y: 0, degrees: -38, scale: 0.8 }),
    tanker,
    ornaments,
    legs,
    head,
    pincer({ x: 88, y: 74, degrees: 28 }),
  ],
  lights: [glint(-46, -88, 12), bulb(-129, -86, 5, PALETTE.quantum), glint(-70, -8, 7)],
});
