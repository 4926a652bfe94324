import { PROPS } from '../../../shared/deck/plan/props.ts';
import type { Cutout } from '../drawing.ts';
import type { Material } from '../kit/materials.ts';
import { block, rounded } from '../kit/plates.ts';
import { stroke } from '../kit/svg.ts';
import { cabinet, type Prop, standing } from './parts/prop.ts';

function made(blanket: Material): Cutout {
  return standing(PROPS.bunk, [
    cabinet(35, 62, 9, 'steel', 35),
    block(-18, -41, 36, 8, 'steel'),
    rounded(-14, -32, 28, 54, 'bone'),
    rounded(-11, -29, 22, 13, 'white'),
    rounded(-15, -9, 30, 32, blanket),
    stroke('M-14,-4 h28 M-6,7 q5,5 12,3', '#fff', 1.4, 0.35),
  ]);
}

export const bunk: Prop = { 0: made('red'), 1: made('olive'), 2: made('rust') };
