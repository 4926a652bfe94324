import { PROPS } from '../../../shared/deck/plan/props.ts';
import { innards } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { circle, rectangle } from '../kit/paths.ts';
import { block, disc } from '../kit/plates.ts';
import { type Markup, placed, stroke } from '../kit/svg.ts';
import { cabinet, embers, type Prop, ruin, standing } from './parts/prop.ts';

const bench: Markup = [
  block(-35, -32, 70, 22, 'rust'),
  [-27, -15].map((x) =>
    placed({ x, y: -21, degrees: 30 }, block(-1.2, -5, 2.6, 13, 'dark'), block(-4, -7, 8, 4.5, 'white')),
  ),
  stroke(circle(22, -22, 5), '#d92f48', 2.2),
  cabinet(76, 18, 14, 'steel'),
  [-34, 12].map((x) => [block(x, 7, 22, 8, 'red'), stroke(`M${x + 8},11 h6`, '#dfe1e6', 1.2)]),
  block(-31, -10, 14, 9, 'blue'),
  stroke('M-34,-5 h20', '#dfe1e6', 1.5),
  innards({ x: -8, y: -12, width: 34, height: 13 }, 3),
  disc(28, -4, 4, 'gold'),
];

export const workbench: Prop = {
  0: standing(PROPS.workbench, bench, stroke('M-4,-29 h16', LIGHT.window, 2)),
  wrecked: standing(PROPS.workbench, [bench, ruin(rectangle(-38, -32, 76, 50), 2, -6)], embers(2, -6)),
};
