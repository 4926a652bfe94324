import { charge } from '../../../battle/effects/charge.ts';
import type { AbilitySpec, Motion } from '../../../battle/model/ability-data.ts';
import { FULL_CHARGE } from '../../../battle/model/components.ts';
import type { Effect } from '../../../battle/model/effect.ts';

// Every boss's menu has the same three entries: a blow, a sweep that fills its banks, and an ultimate.

const SWEEP_CHARGE = 15;
/** Enough that a boss with full banks does nothing else. */
const ULTIMATE_APPEAL = 70;

export function blow(name: string, motion: Motion, ...effects: Effect[]): AbilitySpec {
  return { name, menu: 'Attack', cost: 5, cooldown: 2, target: 'foe', motion, effects };
}

export function sweep(name: string, motion: Motion, ...effects: Effect[]): AbilitySpec {
  return { name, menu: 'Attack', target: 'allFoes', motion, effects, selfEffects: [charge(SWEEP_CHARGE)] };
}

export function ultimate(name: string, ...effects: Effect[]): AbilitySpec {
  return {
    name,
    cost: FULL_CHARGE,
    target: 'allFoes',
    motion: 'nova',
    effects,
    appeal: () => ULTIMATE_APPEAL,
  };
}
