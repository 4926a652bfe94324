import { enterPlay, spawnCharacter } from './combat/presence.ts';
import { blueprintOf, everyone, homeOf, takesNoOrders, roleOf } from './combat/roster.ts';
import type { BattleTerms, CharacterBlueprint, EnemyForce, Fleet } from './model/blueprints.ts';
import { CombatRoot, Hull, InHangar, Terms, Waiting } from './model/components.ts';
import type { BattleScope } from './model/scope.ts';

const REBUILT_HULL = 8;
const MENDED_HULL = 10;

export function freshFleet(ships: readonly CharacterBlueprint[]): Fleet {
  return ships.map(({ key, hull }) => ({ key, hull }));
}

/** Brings both sides to the field. The player's drones stay in the hangar until they are picked. */
export function muster(scope: BattleScope, fleet: Fleet, enemy: EnemyForce, terms: BattleTerms): void {
  const conditions = [...(enemy.conditions ?? []).map(({ key }) => key), ...terms.conditions];
  scope.root.set(Terms, { ...terms, conditions });
  for (const state of fleet) {
    const ship = spawnCharacter(scope, scope.content.characters.get(state.key), 'player', state);
    if (roleOf(ship) === 'Master') enterPlay(scope, ship);
    else ship.set(InHangar);
  }
  for (const ship of enemy.wards ?? []) enterPlay(scope, spawnCharacter(scope, ship, 'player'));
  for (const ship of enemy.opening) enterPlay(scope, spawnCharacter(scope, ship, 'enemy'));
  for (const ship of enemy.waiting ?? []) spawnCharacter(scope, ship, 'enemy').set(Waiting);
  for (const ship of enemy.hangar ?? []) spawnCharacter(scope, ship, 'enemy').set(InHangar);
  scope.root.edit(CombatRoot).places = enemy.places ?? enemy.opening.length;
}

/** The fleet as it goes on to the next battle. Captives, turrets and wards are left behind. */
export function fleetAfter(scope: BattleScope): Fleet {
  const own = everyone(scope).filter((ship) => homeOf(ship) === 'player' && !takesNoOrders(scope, ship));
  return own.map((ship) => {
    const { points, max } = ship.get(Hull);
    const hull = roleOf(ship) === 'Master' ? points : Math.min(max, (points || REBUILT_HULL) + MENDED_HULL);
    return { key: blueprintOf(scope, ship).key, hull };
  });
}
