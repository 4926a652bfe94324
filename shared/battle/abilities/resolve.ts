import { itemAt } from '../../core/lists.ts';
import type { Entity } from '../../ecs/entity.ts';
import { chance } from '../combat/rolls.ts';
import { fire, triggersOf } from '../combat/triggers.ts';
import type { AbilityData } from '../model/ability-data.ts';
import type { Effect, Use } from '../model/effect.ts';
import type { BattleScope } from '../model/scope.ts';

export function missPercent(scope: BattleScope, attacker: Entity): number {
  return triggersOf(scope, attacker).reduce((worst, { misses = 0 }) => Math.max(worst, misses), 0);
}

/** The effect that gives an ability its icon and its number. */
export function leadEffect(data: AbilityData): Effect {
  return itemAt(data.effects, 0);
}

/** Announces an ability and applies its effects. What it costs is for the caller to settle. */
export function resolveAbility(use: Use, data: AbilityData, targets: readonly Entity[]): void {
  const { scope, actor } = use;
  const odds = data.isAttack ? missPercent(scope, actor) : 0;
  const missed = odds > 0 && chance(scope, actor, odds);
  const lead = leadEffect(data);
  scope.emit({
    type: 'ability',
    who: actor.id,
    name: data.name,
    kind: lead.kind,
    motion: data.motion,
    element: use.element ?? lead.figure?.(use).element ?? null,
    targets: targets.map(({ id }) => id),
    missed,
  });
  if (!missed) {
    for (const target of targets) for (const effect of data.effects) effect.apply(use, target);
    for (const effect of data.selfEffects ?? []) effect.apply(use, actor);
  }
  if (data.isAttack) fire(scope, actor, 'attacked');
}
