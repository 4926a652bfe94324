import { LIGHT } from '../kit/materials.ts';
import { arc } from '../kit/paths.ts';
import { clipped, placed, radialFill, repeat, stroke } from '../kit/svg.ts';
import { filament } from '../modules/bench.ts';
import { PALETTE } from '../palette.ts';
import { glint } from '../ships/parts/facets.ts';
import { rocket } from '../ships/rocket.ts';
import { flying, reversed } from './parts/cast.ts';
import { shard, strewn } from './parts/props.ts';
import { haze, posed, type Subject, type Tableau, tableau } from './parts/tableau.ts';

const TEAR =
  'M0,-130 L16,-100 L38,-88 L36,-58 L62,-30 L52,2 L64,34 L38,62 L36,94 L12,104 L-2,130 L-18,96 L-40,82 L-38,52 L-62,24 L-50,-6 L-60,-40 L-34,-62 L-32,-92 L-12,-102Z';
const PLACE = { x: 92, degrees: 6 };

const beyond = placed(
  PLACE,
  [34, 20, 10].map((width) => stroke(TEAR, PALETTE.quantum, width, 0.2)),
  radialFill(TEAR, { 0: '#fff', 22: '#e2b0ff', 60: '#7a35c0', 100: '#1c0c40' }),
  clipped(
    TEAR,
    repeat(14, (swirl) => stroke(arc(20 + swirl * 7, swirl * 83, swirl * 83 + 120), '#f3dcff', 1.6, 0.5)),
  ),
  stroke(TEAR, '#f3dcff', 3),
);

const NEAR_SIDE = 'M-200,-140 H96 L104,-60 L92,-20 L102,20 L90,140 H-200Z';
const visitor = reversed(posed({ x: -62, y: -14, scale: 0.66, degrees: 12 }, rocket));

/** Its stern is still in next week. */
const caller: Subject = {
  body: clipped(NEAR_SIDE, visitor.body),
  lights: [
    clipped(NEAR_SIDE, visitor.lights),
    filament('M103,-66 L104,-56 L92,-20 L102,20 L100,36', PALETTE.quantum, 6),
  ],
};

export const rift: Tableau = tableau(
  [haze(PALETTE.quantum, 70, 0, 135), haze(PALETTE.engine, -100, 50, 100, 80), beyond],
  caller,
  flying(rocket, { x: -102, y: 74, scale: 0.33, degrees: -18 }),
  {
    body: strewn(8, { x: 150, y: -110, width: 42, height: 220 }, () => shard('violet')),
    lights: [
      filament(
        'M56,-70 L34,-84 L28,-108 L6,-116 M52,56 L28,70 L30,94 L8,108 M146,-26 L168,-44 L190,-38',
        PALETTE.quantum,
        2.4,
      ),
      glint(106, -128, 14),
      [14, 24, 34].map((radius) => placed({ x: -40, y: 14 }, stroke(arc(radius, 115, 175), LIGHT.cyan, 1.6))),
    ],
  },
);
