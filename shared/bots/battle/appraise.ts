import { intendedAbility } from '../../battle/ai/intents.ts';
import { CHARGE_WORTH } from '../../battle/ai/scoring.ts';
import { threatTo } from '../../battle/ai/threat.ts';
import type { Battle } from '../../battle/battle.ts';
import { chargeOf } from '../../battle/combat/reserves.ts';
import { everyone, homeOf, isGone, takesNoOrders, roleOf } from '../../battle/combat/roster.ts';
import { Hull, InPlay, Statuses } from '../../battle/model/components.ts';
import type { BattleScope } from '../../battle/model/scope.ts';
import { turnsLeft } from '../../battle/statuses/bearing.ts';
import { sum } from '../../core/lists.ts';
import type { Entity } from '../../ecs/entity.ts';

// All in hull points of an enemy ship.
const DECIDED = 1000;
const ROCKET_HULL = 1.6;
const DRONE_HULL = 0.6;
const DRONE_ALIVE = 14;
const DRONE_OUT = 8;
const ENEMY_ALIVE = 12;
const ENEMY_PLAN = 8;
const TURRET_TURN = 5;
/** A status pays out later, if at all. */
const STATUS_DISCOUNT = 0.6;

function hullAfterIntents(scope: BattleScope, ship: Entity): number {
  const { points, shield } = ship.get(Hull);
  return ship.has(InPlay) ? Math.max(0, points - Math.max(0, threatTo(scope, ship) - shield)) : points;
}

/** What a ship is worth to the side that it came with. */
function worthOf(scope: BattleScope, ship: Entity): number {
  if (isGone(ship)) return 0;
  const hull = hullAfterIntents(scope, ship);
  const statuses = sum(ship.get(Statuses).list, ({ key }) => scope.statuses[key].worth);
  const extras = statuses * STATUS_DISCOUNT + chargeOf(ship) * CHARGE_WORTH;
  if (roleOf(ship) === 'Master') return hull > 0 ? hull * ROCKET_HULL + extras : -DECIDED / 2;
  if (hull === 0) return 0;
  if (takesNoOrders(scope, ship)) return turnsLeft(ship, 'battery') * TURRET_TURN;
  if (homeOf(ship) === 'player')
    return DRONE_ALIVE + hull * DRONE_HULL + (ship.has(InPlay) ? DRONE_OUT : 0) + extras;
  const plan = intendedAbility(scope, ship)?.isAttack === false ? ENEMY_PLAN : 0;
  return ENEMY_ALIVE + hull + ship.get(Hull).shield / 2 + plan + extras;
}

/** Hull is all that outlasts a battle. */
function worthAfterVictory(scope: BattleScope, ship: Entity): number {
  if (homeOf(ship) !== 'player' || takesNoOrders(scope, ship)) return 0;
  return ship.get(Hull).points * (roleOf(ship) === 'Master' ? ROCKET_HULL : DRONE_HULL);
}

/** How well the player stands, given the intents shown. */
export function appraise({ scope, outcome }: Battle): number {
  if (outcome === 'defeat') return -DECIDED;
  if (outcome === 'victory') return DECIDED + sum(everyone(scope), (ship) => worthAfterVictory(scope, ship));
  return sum(everyone(scope), (ship) => (homeOf(ship) === 'player' ? 1 : -1) * worthOf(scope, ship));
}
