import type { Entity } from '../../ecs/entity.ts';
import { leadEffect, missPercent } from '../abilities/resolve.ts';
import { candidatesFor } from '../abilities/targets.ts';
import { Intent } from '../model/components.ts';
import type { BattleScope } from '../model/scope.ts';
import { intendedAbility, intending } from './intents.ts';

/** The damage that the intents shown can be expected to deal to a character. */
export function threatTo(scope: BattleScope, victim: Entity): number {
  let threat = 0;
  for (const actor of scope.world.select(intending)) {
    const { target } = actor.get(Intent);
    if (target !== null && target !== victim.id) continue;
    const data = intendedAbility(scope, actor);
    const use = { scope, actor };
    if (!data?.isAttack || (target === null && !candidatesFor(use, data).includes(victim))) continue;
    const { amount = 0, times = 1 } = leadEffect(data).figure?.(use, victim) ?? {};
    threat += amount * times * (1 - missPercent(scope, actor) / 100);
  }
  return threat;
}
