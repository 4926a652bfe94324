import { enterPlay, spawnCharacter } from './combat/presence.ts';
import { blueprintOf, everyone, homeOf, isTurret, roleOf } from './combat/roster.ts';
import type { CharacterBlueprint, EnemyForce, Fleet } from './model/blueprints.ts';
import { CombatRoot, Hull, InHangar, Waiting } from './model/components.ts';
import type { BattleScope } from './model/scope.ts';

const REBUILT_HULL = 8;
const MENDED_HULL = 10;

export function freshFleet(ships: readonly CharacterBlueprint[]): Fleet {
  return ships.map(({ key, hull }) => ({ key, hull }));
}

/** Brings both sides to the field. The player's drones stay in the hangar until they are picked. */
export function muster(scope: BattleScope, fleet: Fleet, enemy: EnemyForce): void {
  for (const { key, hull } of fleet) {
    const ship = spawnCharacter(scope, scope.content.characters.get(key), 'player', hull);
    if (roleOf(ship) === 'Master') enterPlay(scope, ship);
    else ship.set(InHangar);
  }
  for (const ship of enemy.opening) enterPlay(scope, spawnCharacter(scope, ship, 'enemy'));
  for (const ship of enemy.waiting ?? []) spawnCharacter(scope, ship, 'enemy').set(Waiting);
  for (const ship of enemy.hangar ?? []) spawnCharacter(scope, ship, 'enemy').set(InHangar);
  scope.root.edit(CombatRoot).places = enemy.places ?? enemy.opening.length;
}

/** The fleet as it goes on to the next battle. Captives and turrets are left behind. */
export function fleetAfter(scope: BattleScope): Fleet {
  const own = everyone(scope).filter((ship) => homeOf(ship) === 'player' && !isTurret(scope, ship));
  return own.map((ship) => {
    const { points, max } = ship.get(Hull);
    const hull = roleOf(ship) === 'Master' ? points : Math.min(max, (points || REBUILT_HULL) + MENDED_HULL);
    return { key: blueprintOf(scope, ship).key, hull };
  });
}
