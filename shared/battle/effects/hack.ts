import { blueprintOf } from '../combat/roster.ts';
import { isFlagship } from '../model/blueprints.ts';
import { Spent } from '../model/components.ts';
import type { Effect } from '../model/effect.ts';
import { barToSeizure, endStatus, giveStatus, hasStatus } from '../statuses/bearing.ts';

export function hack(): Effect {
  return {
    kind: 'hacked',
    refuse({ scope }, target) {
      const blueprint = blueprintOf(scope, target);
      if (isFlagship(blueprint) || blueprint.build === 'ward') return 'It is too large to hack.';
      const bar = barToSeizure(scope, target);
      return bar && bar !== 'hacked' ? `It is ${scope.statuses[bar].name}.` : undefined;
    },
    apply({ scope }, target) {
      target.remove(Spent);
      // A ship that the other side had taken is simply won back.
      if (hasStatus(target, 'hacked')) endStatus(scope, target, 'hacked');
      else giveStatus(scope, target, 'hacked');
    },
    score: ({ scope }) => scope.statuses.hacked.worth,
    describe: () => 'Leaves it Hacked: it changes sides, and may act at once.',
  };
}
