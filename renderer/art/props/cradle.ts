import { PROPS } from '../../../shared/deck/plan/props.ts';
import { nozzle } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { ellipse } from '../kit/paths.ts';
import { plate, platePair } from '../kit/plates.ts';
import { type Markup, placed, stroke } from '../kit/svg.ts';
import { embers, type Prop, ruin, standing } from './parts/prop.ts';

const PAD = 'M-24,-34 H24 L38,-20 V16 L24,30 H-24 L-38,16 V-20Z';

const pad: Markup = [
  placed({ y: 7 }, plate(PAD, 'dark')),
  plate(PAD, 'steel'),
  plate(ellipse(0, 0, 28, 22), 'dark'),
];

const clamps = [-1, 1].map((side) =>
  plate(
    `M${36 * side},10 L${39 * side},-20 L${24 * side},-36 L${19 * side},-30 L${30 * side},-17 L${27 * side},10Z`,
    'gold',
  ),
);

const drone = placed(
  { y: -10 },
  platePair('M4,-6 L-14,-22 L-22,-21 L-15,-5Z', 'orange'),
  nozzle(-17, 0, 11, 7),
  plate('M-19,-8 L6,-10 Q20,-7 27,0 Q20,7 6,10 L-19,8Z', 'white'),
  plate(ellipse(9, -1, 8, 4.5), 'glass'),
);

export const cradle: Prop = {
  0: standing(PROPS.cradle, [pad, drone, clamps], stroke('M-19,16 Q0,27 19,16', LIGHT.cyan, 1.8)),
  wrecked: standing(PROPS.cradle, [pad, ruin(PAD, 0, 0), clamps], embers(0, 0)),
};
