import type { Entity } from '../../ecs/entity.ts';
import { defineQuery } from '../../ecs/query.ts';
import { readinessRefusal } from '../abilities/legality.ts';
import { dataOf } from '../abilities/populate.ts';
import { legalTargets, takesTarget } from '../abilities/targets.ts';
import { friendsOf, sturdiest } from '../combat/roster.ts';
import type { AbilityData } from '../model/ability-data.ts';
import { Intent, Spent } from '../model/components.ts';
import type { BattleScope } from '../model/scope.ts';
import { giveStatus } from '../statuses/bearing.ts';

const intending = defineQuery(Intent);

/** The characters that have an intent, in the order in which they will act. */
export function intenders(scope: BattleScope): Entity[] {
  return scope.world.select(intending).toSorted((a, b) => a.get(Intent).order - b.get(Intent).order);
}

export function intendedAbility(scope: BattleScope, character: Entity): AbilityData | undefined {
  const id = character.find(Intent)?.ability;
  return id ? dataOf(scope, scope.world.get(id)) : undefined;
}

export function isIntentLegal(scope: BattleScope, actor: Entity): boolean {
  const { ability: id, target } = actor.get(Intent);
  if (id === null) return true;
  const ability = scope.world.get(id);
  if (readinessRefusal(scope, ability)) return false;
  return legalTargets({ scope, actor }, dataOf(scope, ability)).some(
    (legal) => target === null || legal.id === target,
  );
}

export function loseIntent(scope: BattleScope, character: Entity): void {
  character.remove(Intent);
  scope.emit({ type: 'intentLost', who: character.id });
}

export function redirectIntent(scope: BattleScope, character: Entity, target: Entity | undefined): void {
  character.edit(Intent).target = target?.id ?? null;
  scope.emit({ type: 'intentRedirected', who: character.id, target: target?.id ?? null });
}

/** Aims an attack at the sturdiest ship on its own side, or at itself if it is alone. Any other intent is lost. */
export function turnIntent(scope: BattleScope, character: Entity): void {
  const data = intendedAbility(scope, character);
  if (!data || !giveStatus(scope, character, 'turned')) return;
  if (!data.isAttack) loseIntent(scope, character.set(Spent));
  else if (takesTarget(data))
    redirectIntent(scope, character, sturdiest(friendsOf(scope, character)) ?? character);
  else redirectIntent(scope, character, undefined);
}
