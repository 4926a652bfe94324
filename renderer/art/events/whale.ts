import { INK, LIGHT } from '../kit/materials.ts';
import { ellipse } from '../kit/paths.ts';
import { block, disc, dot, plate, platePair, rounded } from '../kit/plates.ts';
import { clipped, fill, type Markup, placed, repeat, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { rocket } from '../ships/rocket.ts';
import { flying } from './parts/cast.ts';
import { rock, strewn } from './parts/props.ts';
import { haze, type Tableau, tableau } from './parts/tableau.ts';

const FLANK =
  'M-150,-22 C-110,10 -60,-52 40,-62 C130,-70 192,-40 190,6 C186,60 90,76 10,62 C-70,50 -130,34 -150,-22Z';

const flukes = plate(
  'M-140,-8 Q-186,-6 -198,-46 Q-170,-50 -156,-34 Q-160,-70 -128,-92 Q-116,-50 -134,-18Z',
  'blue',
);

const hide: Markup = [
  plate('M90,50 Q96,90 70,108 Q62,80 58,54Z', 'steel'),
  plate(FLANK, 'blue'),
  clipped(
    FLANK,
    plate('M196,6 Q130,30 84,16 Q0,44 -140,10 L-100,90 H196Z', 'ivory'),
    repeat(5, (pleat) =>
      stroke(`M190,${18 + pleat * 8} Q90,${46 + pleat * 8} -60,${32 + pleat * 8}`, '#6d5871', 1.4, 0.7),
    ),
    strewn(36, { x: -80, y: -60, width: 250, height: 52 }, () =>
      fill(ellipse(0, 0, 4, 2.4), '#1a2356', 0.35),
    ),
  ),
  repeat(5, (ridge) =>
    placed(
      { x: -88 + ridge * 22, y: -18 - ridge * 9.5, degrees: -18 },
      plate('M-12,4 L-9,-11 Q6,-8 14,4Z', 'steel'),
    ),
  ),
  plate('M52,22 Q40,84 -34,112 Q-14,64 16,26Z', 'blue'),
  stroke('M190,7 Q130,31 84,16 l-5,-6', INK, 2.4),
  disc(98, -2, 7, 'dark'),
  stroke('M88,-9 q10,-8 20,0', INK, 1.6),
  [rock(150, -40, 8), rock(164, -28, 5), rock(134, -48, 5)],
];

const harpoon: Markup = [
  stroke('M14,-122 C-30,-140 -40,-84 -92,-112', '#e6d4cc', 1.6),
  placed(
    { x: 56, y: -54, degrees: -122 },
    block(0, -3, 80, 6, 'gold'),
    platePair('M4,-3 L20,-13 L16,-3Z', 'white'),
    rounded(34, -8, 26, 16, 'red'),
    platePair('M64,-3 L74,-12 L86,-12 L80,-3Z', 'gold'),
  ),
];

export const whale: Tableau = tableau(
  haze(PALETTE.engine),
  {
    body: [flukes, hide, harpoon],
    lights: [
      dot(99, -2, 3, LIGHT.window),
      repeat(11, (spot) => dot(70 - spot * 16, -18 + spot * spot * 0.22, 3 - spot * 0.17, PALETTE.ally)),
      dot(31, -94, 3, LIGHT.red),
    ],
  },
  flying(rocket, { x: -118, y: 96, scale: 0.2, degrees: -8 }),
);
