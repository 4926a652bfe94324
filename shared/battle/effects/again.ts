import type { Entity } from '../../ecs/entity.ts';
import { dronesOut, takesNoOrders, teamOf } from '../combat/roster.ts';
import { Controller, Spent } from '../model/components.ts';
import type { Effect } from '../model/effect.ts';
import type { BattleScope } from '../model/scope.ts';

const ACTION_WORTH = 9;

/** Lets a ship act again, and gives its team the action to do it with. */
export function refresh(scope: BattleScope, ship: Entity): void {
  scope.controllers[teamOf(ship)].edit(Controller).limit++;
  scope.emit({ type: 'refreshed', who: ship.remove(Spent).id });
}

/** Its ability needs a cooldown, or it could be used without end. */
export function freeAction(): Effect {
  return {
    kind: 'again',
    // The enemy shows all its intents in advance, so a drone that it has hacked gets no extra one.
    apply({ scope }, user) {
      if (teamOf(user) === 'player') refresh(scope, user);
    },
    score: () => 0,
    describe: () => 'May act again, and this costs no action.',
  };
}

export function rally(): Effect {
  const rested = (scope: BattleScope, leader: Entity): Entity[] =>
    dronesOut(scope, teamOf(leader)).filter((drone) => drone.has(Spent) && teamOf(drone) === teamOf(leader));
  return {
    kind: 'again',
    apply({ scope }, leader) {
      for (const drone of rested(scope, leader)) refresh(scope, drone);
    },
    score: ({ scope }, leader) => rested(scope, leader).length * ACTION_WORTH,
    describe: () => 'Each of its drones that has acted may act again, and this costs no action.',
  };
}

export function again(): Effect {
  return {
    kind: 'again',
    refuse({ scope }, target) {
      if (takesNoOrders(scope, target)) return 'It takes no orders.';
      return target.has(Spent) ? undefined : 'It has not acted yet.';
    },
    apply: ({ scope }, target) => refresh(scope, target),
    score: () => ACTION_WORTH,
    describe: () => 'A ship that has acted may act again, and this costs no action.',
  };
}
