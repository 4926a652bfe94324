import { Entity } from '../../ecs/entity.ts';
import { intendedAbility } from '../ai/intents.ts';
import { enterPlay, hasRoom, spawnCharacter } from '../combat/presence.ts';
import { friendsOf, homeOf, inPlay, takesNoOrders, teamOf } from '../combat/roster.ts';
import type { CharacterBlueprint } from '../model/blueprints.ts';
import { Hull, Spent } from '../model/components.ts';
import type { EffectKind } from '../model/effect.ts';
import type { BattleScope } from '../model/scope.ts';

/** Two ships never plan on one place, or the second would change to an attack that it had not shown. */
function isPlannedByAnother(scope: BattleScope, actor: Entity, kinds: readonly EffectKind[]): boolean {
  return friendsOf(scope, actor).some((friend) =>
    intendedAbility(scope, friend)?.effects.some(({ kind }) => kinds.includes(kind)),
  );
}

/** Why an enemy cannot put out a pod or a mine, which share one spot. */
export function launchRefusal(scope: BattleScope, actor: Entity): string | undefined {
  if (teamOf(actor) !== 'enemy') return 'Its crew will not launch for you.';
  const isTaken =
    inPlay(scope).some((ship) => homeOf(ship) === 'enemy' && takesNoOrders(scope, ship)) ||
    isPlannedByAnother(scope, actor, ['pod', 'turret']);
  return isTaken ? 'A pod or a mine is already out.' : undefined;
}

/** Why an enemy cannot add a small ship to its side. */
export function reinforcementRefusal(scope: BattleScope, actor: Entity): string | undefined {
  if (teamOf(actor) !== 'enemy') return 'Its crew will not launch for you.';
  return hasRoom(scope) && !isPlannedByAnother(scope, actor, ['summon']) ? undefined : 'There is no room.';
}

/** Makes an enemy in mid-battle. It waits a turn, so that it never attacks without having shown its intent. */
export function launch(scope: BattleScope, blueprint: CharacterBlueprint, hullShare = 1): void {
  const ship = spawnCharacter(scope, blueprint, 'enemy').set(Spent);
  const hull = ship.edit(Hull);
  hull.points = Math.ceil(hull.max * hullShare);
  enterPlay(scope, ship);
}
