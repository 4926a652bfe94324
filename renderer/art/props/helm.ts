import { PROPS } from '../../../shared/deck/plan/props.ts';
import { LIGHT } from '../kit/materials.ts';
import { arc, ringSegment } from '../kit/paths.ts';
import { plate } from '../kit/plates.ts';
import { fill, type Markup, placed, stroke } from '../kit/svg.ts';
import { embers, type Prop, ruin, standing } from './parts/prop.ts';

const TOP = 'M-10,-48 Q21,-36 21,-8 Q21,20 -10,32 L-18,17 Q-3,8 -3,-8 Q-3,-24 -18,-33Z';

const desk: Markup = [[10, 5].map((y) => placed({ y }, plate(TOP, 'dark'))), plate(TOP, 'steel')];

const screens = placed(
  { x: -22, y: -8 },
  ['#ffa060', LIGHT.red, '#ffa060'].map((colour, index) =>
    fill(ringSegment(25, 37, -56 + index * 39, -22 + index * 39), colour, 0.75),
  ),
  stroke(arc(31, -12, 12), LIGHT.white, 1.2),
);

export const helm: Prop = {
  0: standing(PROPS.helm, desk, screens),
  wrecked: standing(PROPS.helm, [desk, ruin(TOP, 9, -8)], embers(9, -8)),
};
