import type { Entity } from '../../ecs/entity.ts';
import { isFlagship, type CharacterBlueprint, type FleetShip } from '../model/blueprints.ts';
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
  Upgrades,
  Crippled,
  Surrendered,
  CombatRoot,
} from '../model/components.ts';
import type { Element } from '../model/elements.ts';
import type { Departure } from '../model/events.ts';
import type { TeamKey } from '../model/keys.ts';
import type { BattleScope } from '../model/scope.ts';
import { fit } from './conditions.ts';
import { blueprintOf, everyone, friendsOf, homeOf, inPlay, takesNoOrders } from './roster.ts';
import { dial, fire } from './triggers.ts';

const STARTING_CHARGE = 50;
const ESCORT_BERTHS = 3;

/** Makes a character that is nowhere yet. */
export function spawnCharacter(
  scope: BattleScope,
  blueprint: CharacterBlueprint,
  team: TeamKey,
  { hull, maxHull, upgrades = [] }: Partial<FleetShip> = {},
): Entity {
  const { key, role, element } = blueprint;
  const ordinal = everyone(scope).filter((other) => other.has(blueprint.id)).length + 1;
  const character = scope.world
    .spawn()
    .set(blueprint.id)
    .set(Character, { key, ordinal, home: team, element })
    .set(CharacterRole, { role })
    .set(Team, { team })
    .set(Statuses, {});
  fit(scope, character);
  const max = maxHull ?? Math.round((blueprint.hull * (100 + dial(scope, character, 'hullPercent'))) / 100);
  character.set(Hull, { points: hull ?? max, max });
  if (upgrades.length > 0) character.set(Upgrades, { abilities: upgrades });
  return role === 'Master' || role === 'Boss' ? character.set(Banks, { charge: STARTING_CHARGE }) : character;
}

function freeBerth(scope: BattleScope, team: TeamKey): number {
  const taken = inPlay(scope).map((other) => (homeOf(other) === team ? other.get(InPlay).berth : null));
  let berth = 0;
  while (taken.includes(berth)) berth++;
  return berth;
}

/** Whether another of the enemy's ships would fit on the field. */
export function hasRoom(scope: BattleScope): boolean {
  const present = inPlay(scope).filter((ship) => homeOf(ship) === 'enemy' && !takesNoOrders(scope, ship));
  // A crippled flagship still lies where a fourth small ship would fly.
  const isEscortFull =
    present.filter((ship) => ship.get(InPlay).berth !== null).length >= ESCORT_BERTHS &&
    everyone(scope).some((ship) => homeOf(ship) === 'enemy' && isFlagship(blueprintOf(scope, ship)));
  return present.length < scope.root.get(CombatRoot).places && !isEscortFull;
}

export function enterPlay(scope: BattleScope, character: Entity): void {
  const hasOwnSpot = isFlagship(blueprintOf(scope, character)) || takesNoOrders(scope, character);
  const berth = hasOwnSpot ? null : freeBerth(scope, homeOf(character));
  character.remove(InHangar).remove(Waiting).set(InPlay, { berth }).set(Unequipped);
  scope.emit({ type: 'arrived', who: character.id });
}

function withdraw(character: Entity): void {
  character.remove(InPlay).remove(Intent).set(Statuses, {});
}

export function leavePlay(scope: BattleScope, character: Entity, how: Departure): void {
  withdraw(how === 'surrendered' ? character.set(Surrendered) : character);
  scope.emit({ type: how, who: character.id });
}

/** `element` is that of the last blow, which a crippled capital ship will show on its decks. */
export function destroy(scope: BattleScope, character: Entity, element: Element | null): void {
  if (blueprintOf(scope, character).build === 'capital') {
    withdraw(character.set(Crippled, { element }));
    scope.emit({ type: 'crippled', who: character.id, element });
  } else leavePlay(scope, character, 'destroyed');
  fire(scope, character, 'destroyed');
  for (const friend of friendsOf(scope, character)) fire(scope, friend, 'friendDestroyed');
}
