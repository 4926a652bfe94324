import type { Entity } from '../../ecs/entity.ts';
import { isFlagship, type CharacterBlueprint } from '../model/blueprints.ts';
import {
  Banks,
  Character,
  CharacterRole,
  Hull,
  InHangar,
  InPlay,
  Intent,
  Statuses,
  Team,
  Unequipped,
  Waiting,
} from '../model/components.ts';
import type { TeamKey } from '../model/keys.ts';
import type { BattleScope } from '../model/scope.ts';
import { blueprintOf, everyone, friendsOf, homeOf, inPlay, isTurret } from './roster.ts';
import { fire } from './triggers.ts';

const STARTING_CHARGE = 50;

/** Makes a character that is nowhere yet. */
export function spawnCharacter(
  scope: BattleScope,
  blueprint: CharacterBlueprint,
  team: TeamKey,
  hull = blueprint.hull,
): Entity {
  const { key, role, element } = blueprint;
  const ordinal = everyone(scope).filter((other) => other.has(blueprint.id)).length + 1;
  const character = scope.world
    .spawn()
    .set(blueprint.id)
    .set(Character, { key, ordinal, home: team, element })
    .set(CharacterRole, { role })
    .set(Team, { team })
    .set(Hull, { points: hull, max: blueprint.hull })
    .set(Statuses, {});
  return role === 'Master' || role === 'Boss' ? character.set(Banks, { charge: STARTING_CHARGE }) : character;
}

function freeBerth(scope: BattleScope, team: TeamKey): number {
  const taken = inPlay(scope).map((other) => (homeOf(other) === team ? other.get(InPlay).berth : null));
  let berth = 0;
  while (taken.includes(berth)) berth++;
  return berth;
}

export function enterPlay(scope: BattleScope, character: Entity): void {
  const hasOwnSpot = isFlagship(blueprintOf(scope, character)) || isTurret(scope, character);
  const berth = hasOwnSpot ? null : freeBerth(scope, homeOf(character));
  character.remove(InHangar).remove(Waiting).set(InPlay, { berth }).set(Unequipped);
  scope.emit({ type: 'arrived', who: character.id });
}

export function leavePlay(
  scope: BattleScope,
  character: Entity,
  how: 'destroyed' | 'shutDown' | 'surrendered',
): void {
  character.remove(InPlay).remove(Intent).set(Statuses, {});
  scope.emit({ type: how, who: character.id });
}

export function destroy(scope: BattleScope, character: Entity): void {
  leavePlay(scope, character, 'destroyed');
  fire(scope, character, 'destroyed');
  for (const friend of friendsOf(scope, character)) fire(scope, friend, 'friendDestroyed');
}
