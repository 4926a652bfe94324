import { dial } from '../combat/triggers.ts';
import type { AbilityData } from '../model/ability-data.ts';
import { FULL_CHARGE } from '../model/components.ts';
import type { Use } from '../model/effect.ts';

export function isUltimate({ cost }: AbilityData): boolean {
  return cost === FULL_CHARGE;
}

/** The percentage of the banks that the ability takes from this user. What is free stays free. */
export function costOf({ scope, actor }: Use, data: AbilityData): number {
  return data.cost ? data.cost + dial(scope, actor, isUltimate(data) ? 'ultimateCost' : 'cost') : 0;
}
