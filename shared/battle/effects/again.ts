import { takesNoOrders, teamOf } from '../combat/roster.ts';
import { Controller, Spent } from '../model/components.ts';
import type { Effect } from '../model/effect.ts';

const ACTION_WORTH = 9;

export function again(): Effect {
  return {
    kind: 'again',
    refuse({ scope }, target) {
      if (takesNoOrders(scope, target)) return 'It takes no orders.';
      return target.has(Spent) ? undefined : 'It has not acted yet.';
    },
    apply({ scope }, target) {
      scope.controllers[teamOf(target)].edit(Controller).limit++;
      scope.emit({ type: 'refreshed', who: target.remove(Spent).id });
    },
    score: () => ACTION_WORTH,
    describe: () => 'A ship that has acted may act again, and this costs no action.',
  };
}
