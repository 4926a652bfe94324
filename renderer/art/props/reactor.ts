import { PROPS } from '../../../shared/deck/plan/props.ts';
import { LIGHT } from '../kit/materials.ts';
import { rectangle, ringSegment } from '../kit/paths.ts';
import { block, disc, dot, plate } from '../kit/plates.ts';
import { fill, type Markup, placed, repeat, squashed, stroke } from '../kit/svg.ts';
import { embers, type Prop, ruin, standing } from './parts/prop.ts';

const CASING = 'M-23,-44 V14 A23 12 0 0 0 23,14 V-44Z';

const plinth = placed(
  { y: 8 },
  squashed(
    0.76,
    disc(0, 12, 55, 'dark'),
    disc(0, 0, 55, 'steel'),
    repeat(16, (mark) => fill(ringSegment(46, 54, mark * 22.5, mark * 22.5 + 11), '#f2be3c', 0.9)),
    disc(0, 0, 43, 'dark'),
    repeat(6, (vane) => plate(ringSegment(26, 45, vane * 60 + 12, vane * 60 + 48), 'obsidian')),
  ),
);

const lid: Markup = [
  plate('M-29,-56 V-47 A29 14 0 0 0 29,-47 V-56Z', 'dark'),
  placed(
    { y: -57 },
    squashed(
      0.52,
      disc(0, 0, 29, 'steel'),
      repeat(6, (vane) => plate(ringSegment(13, 27, vane * 60 + 5, vane * 60 + 55), 'bone')),
      disc(0, 0, 11, 'dark'),
    ),
  ),
];

const struts = [-29, 21].map((x) => block(x, -48, 8, 66, 'steel'));

const core: Markup = [
  fill('M-17,-31 Q0,-26 17,-31 V13 Q0,24 -17,13Z', '#ff5a48', 0.9),
  fill(rectangle(-7, -28, 14, 45), '#ffc890'),
  stroke('M0,-26 l-3,10 l5,9 l-4,10 l2,12', LIGHT.white, 3),
  stroke('M-18,-17 Q0,-10 18,-17 M-18,-1 Q0,6 18,-1', '#380d2a', 2.6),
  dot(0, -57, 3, LIGHT.red),
];

export const reactor: Prop = {
  0: standing(PROPS.reactor, [plinth, plate(CASING, 'red'), struts, lid], core),
  wrecked: standing(
    PROPS.reactor,
    [
      plinth,
      plate(CASING, 'obsidian'),
      ruin(CASING, 0, -6),
      struts,
      placed({ x: -8, y: 8, degrees: 13 }, lid),
    ],
    [embers(0, -6), embers(-30, 26)],
  ),
};
