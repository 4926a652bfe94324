import { itemAt } from '../../core/lists.ts';
import type { Entity } from '../../ecs/entity.ts';
import { chance } from '../combat/rolls.ts';
import { isGone } from '../combat/roster.ts';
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

/** What has been fired still lands if its user is destroyed, but nothing more happens to a wreck. */
function applyEffects(use: Use, effects: readonly Effect[], target: Entity): void {
  for (const effect of effects) if (!isGone(target)) effect.apply(use, target);
}

/** Announces an ability and applies its effects. What it costs is for the caller to settle. */
export function resolveAbility(use: Use, data: AbilityData, targets: readonly Entity[]): void {
  const { scope, actor } = use;
  scope.isStepFull = true;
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
    missPercent: odds,
    missed,
  });
  if (!missed) {
    for (const target of targets) applyEffects(use, data.effects, target);
    applyEffects(use, data.selfEffects ?? [], actor);
    for (const { performed } of triggersOf(scope, actor)) performed?.(use, data);
  }
  if (data.isAttack) fire(scope, actor, 'attacked');
}
