import type { Entity } from '../../ecs/entity.ts';
import { spendableCharge } from '../combat/reserves.ts';
import { takesNoOrders } from '../combat/roster.ts';
import { Ability, InPlay, Spent } from '../model/components.ts';
import type { BattleScope } from '../model/scope.ts';
import { hasStatus } from '../statuses/bearing.ts';
import { costOf } from './cost.ts';
import { dataOf, ownerOf } from './populate.ts';
import { legalTargets } from './targets.ts';

/** Why the character cannot take an action on its team's turn, if it cannot. */
export function actorRefusal(scope: BattleScope, character: Entity): string | undefined {
  if (!character.has(InPlay)) return 'It is not in the fight.';
  if (hasStatus(character, 'stunned')) return 'It is Stunned.';
  if (character.has(Spent)) return 'It has acted this turn.';
  if (takesNoOrders(scope, character)) return 'It takes no orders.';
  return undefined;
}

/** Why the ability cannot be used, whoever it might be used on. */
export function readinessRefusal(scope: BattleScope, ability: Entity): string | undefined {
  const { cooldown, usesLeft } = ability.get(Ability);
  if (usesLeft === 0) return 'No uses left in this battle.';
  if (cooldown > 0) return cooldown === 1 ? 'Ready next turn.' : `Ready in ${cooldown} turns.`;
  const data = dataOf(scope, ability);
  const actor = ownerOf(ability);
  const cost = costOf({ scope, actor }, data);
  return cost > 0 && cost > spendableCharge(scope, actor)
    ? `It needs ${cost}% charge.`
    : data.refuse?.(scope, actor);
}

/** Why the ability cannot be used, supposing that its character can act. */
export function abilityRefusal(scope: BattleScope, ability: Entity): string | undefined {
  const reason = readinessRefusal(scope, ability);
  if (reason) return reason;
  const targets = legalTargets({ scope, actor: ownerOf(ability) }, dataOf(scope, ability));
  return targets.length === 0 ? 'There is nobody to use it on.' : undefined;
}

export function hasAction(scope: BattleScope, character: Entity): boolean {
  return (
    !actorRefusal(scope, character) && character.children.some((ability) => !abilityRefusal(scope, ability))
  );
}
