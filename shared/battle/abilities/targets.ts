import type { Entity, EntityId } from '../../ecs/entity.ts';
import { blueprintOf, friendsOf, hangarOf, homeOf, inPlay, membersOf, teamOf } from '../combat/roster.ts';
import { attentiveCharacters, dial } from '../combat/triggers.ts';
import type { AbilityData } from '../model/ability-data.ts';
import { Attentive } from '../model/components.ts';
import type { Use } from '../model/effect.ts';
import { otherTeam } from '../model/keys.ts';
import { hasStatus } from '../statuses/bearing.ts';

/** Whether its user picks one target, rather than it taking a whole side or only its user. */
export function takesTarget({ target }: AbilityData): boolean {
  return target !== 'none' && target !== 'allFoes' && target !== 'allFriends';
}

/** Those that the ability's rule takes in, before its effects have their say. */
export function candidatesFor({ scope, actor }: Use, data: AbilityData): readonly Entity[] {
  switch (data.target) {
    case 'none':
      return [actor];
    case 'foe':
    case 'allFoes':
      return membersOf(scope, hasStatus(actor, 'turned') ? teamOf(actor) : otherTeam(teamOf(actor)));
    case 'friend':
    case 'allFriends':
      return membersOf(scope, teamOf(actor));
    case 'otherFriend':
      return friendsOf(scope, actor);
    case 'anyone':
      return inPlay(scope);
    case 'hangar':
      return hangarOf(scope, homeOf(actor));
  }
}

function guardOf({ scope, actor }: Use, candidate: Entity): Entity | undefined {
  const guards = (ship: Entity): boolean =>
    ship.has(Attentive) && dial(scope, ship, 'guards') > 0 && !hasStatus(ship, 'stunned');
  if (attentiveCharacters(scope).length === 0 || teamOf(candidate) === teamOf(actor) || guards(candidate))
    return undefined;
  return friendsOf(scope, candidate).find(guards);
}

export function targetRefusal(use: Use, data: AbilityData, candidate: Entity): string | undefined {
  const guard = data.isAttack && data.target === 'foe' ? guardOf(use, candidate) : undefined;
  if (guard) return `${blueprintOf(use.scope, guard).name} draws every aimed attack.`;
  for (const effect of data.effects) {
    const reason = effect.refuse?.(use, candidate);
    if (reason) return reason;
  }
  return undefined;
}

export function legalTargets(use: Use, data: AbilityData): Entity[] {
  return candidatesFor(use, data).filter((candidate) => !targetRefusal(use, data, candidate));
}

/** Everyone that a use of the ability lands on, given the one that was picked, if any. */
export function affectedBy(use: Use, data: AbilityData, picked: EntityId | null): Entity[] {
  return picked === null ? legalTargets(use, data) : [use.scope.world.get(picked)];
}
