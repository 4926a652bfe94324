import { sum } from '../../core/lists.ts';
import type { Effect } from '../model/effect.ts';
import { endStatus, statusesOfNature } from '../statuses/bearing.ts';

export function cleanse(): Effect {
  return {
    kind: 'cleanse',
    apply({ scope }, target) {
      for (const key of statusesOfNature(scope, target, 'ailment')) endStatus(scope, target, key);
    },
    score: ({ scope }, target) =>
      sum(statusesOfNature(scope, target, 'ailment'), (key) => -scope.statuses[key].worth),
    describe: () => 'Clears its ailments.',
  };
}
