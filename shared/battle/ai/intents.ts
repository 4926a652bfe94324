import type { Entity } from '../../ecs/entity.ts';
import { defineQuery } from '../../ecs/query.ts';
import { readinessRefusal } from '../abilities/legality.ts';
import { dataOf } from '../abilities/populate.ts';
import { legalTargets, takesTarget } from '../abilities/targets.ts';
import { sturdiest, teamOf } from '../combat/roster.ts';
import type { AbilityData } from '../model/ability-data.ts';
import { Intent, Spent } from '../model/components.ts';
import type { BattleScope } from '../model/scope.ts';
import { giveStatus } from '../statuses/bearing.ts';

export const intending = defineQuery(Intent);

/** The characters that have an intent, in the order in which they will act. */
export function intenders(scope: BattleScope): Entity[] {
  return scope.world.select(intending).toSorted((a, b) => a.get(Intent).order - b.get(Intent).order);
}

export function intendedAbility(scope: BattleScope, character: Entity): AbilityData | undefined {
  const id = character.find(Intent)?.ability;
  return id ? dataOf(scope, scope.world.get(id)) : undefined;
}

/** Those that the intended ability could be used on now: nobody, if it is not ready. */
function reachOfIntent(scope: BattleScope, actor: Entity): Entity[] {
  const id = actor.get(Intent).ability;
  const ability = id === null ? undefined : scope.world.get(id);
  if (!ability || readinessRefusal(scope, ability)) return [];
  return legalTargets({ scope, actor }, dataOf(scope, ability));
}

export function isIntentLegal(scope: BattleScope, actor: Entity): boolean {
  const { ability, target } = actor.get(Intent);
  return ability === null || reachOfIntent(scope, actor).some(({ id }) => target === null || id === target);
}

export function loseIntent(scope: BattleScope, character: Entity): void {
  // A hacked ship keeps its action, to use for the player.
  if (teamOf(character) === 'enemy') character.set(Spent);
  character.remove(Intent);
  scope.emit({ type: 'intentLost', who: character.id });
}

export function redirectIntent(scope: BattleScope, character: Entity, target: Entity | undefined): void {
  character.edit(Intent).target = target?.id ?? null;
  scope.emit({ type: 'intentRedirected', who: character.id, target: target?.id ?? null });
}

/** Aims a Turned ship's attack at the sturdiest of its friends, or at itself if it is alone. Any other intent is lost. */
export function aimAtOwnSide(scope: BattleScope, character: Entity): void {
  const data = intendedAbility(scope, character);
  const reach = reachOfIntent(scope, character);
  if (!data?.isAttack || reach.length === 0) loseIntent(scope, character);
  else if (!takesTarget(data)) redirectIntent(scope, character, undefined);
  else redirectIntent(scope, character, sturdiest(reach.filter((other) => other !== character)) ?? character);
}

export function turnIntent(scope: BattleScope, character: Entity): void {
  // A trait that answers the status can destroy the ship, and its intent with it.
  if (intendedAbility(scope, character) && giveStatus(scope, character, 'turned') && character.has(Intent))
    aimAtOwnSide(scope, character);
}
