import { intendedAbility } from '../../battle/ai/intents.ts';
import { CHARGE_WORTH } from '../../battle/ai/scoring.ts';
import { threatTo } from '../../battle/ai/threat.ts';
import type { Battle } from '../../battle/battle.ts';
import { chargeOf } from '../../battle/combat/reserves.ts';
import {
  blueprintOf,
  everyone,
  homeOf,
  inPlay,
  isGone,
  roleOf,
  takesNoOrders,
} from '../../battle/combat/roster.ts';
import { traitsOf } from '../../battle/combat/triggers.ts';
import { Boarding, Hull, InPlay, Statuses } from '../../battle/model/components.ts';
import type { BattleScope } from '../../battle/model/scope.ts';
import { turnsLeft } from '../../battle/statuses/bearing.ts';
import { sum } from '../../core/lists.ts';
import type { Entity } from '../../ecs/entity.ts';

// All in hull points of an enemy ship.
const DECIDED = 1000;
const OBJECTIVE_LOST = 200;
const ROCKET_HULL = 1.6;
const DRONE_HULL = 0.6;
const WARD_HULL = 1;
const DRONE_ALIVE = 14;
const DRONE_OUT = 8;
const ENEMY_ALIVE = 12;
const ENEMY_PLAN = 8;
const TURRET_TURN = 5;
/** Stopping a pod saves a station, so its hull counts for more than a ship's. */
const POD_HULL = 1.3;
/** A status pays out later, if at all. */
const STATUS_DISCOUNT = 0.6;

/** The damage that a fuse, a mine or a hazard is about to deal to a ship. */
type Menace = (victim: Entity) => number;

function sideOf(ship: Entity): number {
  return homeOf(ship) === 'player' ? 1 : -1;
}

function hullAfterThreats(scope: BattleScope, ship: Entity, menaces: readonly Menace[]): number {
  const { points, shield } = ship.get(Hull);
  if (!ship.has(InPlay)) return points;
  const threat = threatTo(scope, ship) + sum(menaces, (menace) => menace(ship));
  return Math.max(0, points - Math.max(0, threat - shield));
}

function worthOfUncrewed(scope: BattleScope, ship: Entity, hull: number): number {
  if (blueprintOf(scope, ship).build === 'ward') return hull > 0 ? hull * WARD_HULL : -OBJECTIVE_LOST;
  if (hull === 0) return 0;
  return ship.has(Boarding) ? ENEMY_ALIVE + hull * POD_HULL : turnsLeft(ship, 'battery') * TURRET_TURN;
}

/** What a ship is worth to the side that it came with. */
function worthOf(scope: BattleScope, ship: Entity, menaces: readonly Menace[]): number {
  if (isGone(ship)) return 0;
  const hull = hullAfterThreats(scope, ship, menaces);
  if (takesNoOrders(scope, ship)) return worthOfUncrewed(scope, ship, hull);
  const statuses = sum(ship.get(Statuses).list, ({ key }) => scope.statuses[key].worth);
  const extras = statuses * STATUS_DISCOUNT + chargeOf(ship) * CHARGE_WORTH;
  if (roleOf(ship) === 'Master') return hull > 0 ? hull * ROCKET_HULL + extras : -DECIDED / 2;
  if (hull === 0) return 0;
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

/** How well the player stands, given the intents, traits and conditions shown. */
export function appraise({ scope, outcome }: Battle): number {
  if (outcome === 'defeat' || outcome === 'failed') return -DECIDED;
  if (outcome === 'victory') return DECIDED + sum(everyone(scope), (ship) => worthAfterVictory(scope, ship));
  const looming: Menace[] = [];
  let traitWorth = 0;
  for (const bearer of inPlay(scope)) {
    for (const { menaces, worth } of traitsOf(scope, bearer)) {
      if (menaces) looming.push((victim) => menaces(scope, bearer, victim));
      if (worth) traitWorth += sideOf(bearer) * worth(scope, bearer);
    }
  }
  return traitWorth + sum(everyone(scope), (ship) => sideOf(ship) * worthOf(scope, ship, looming));
}
