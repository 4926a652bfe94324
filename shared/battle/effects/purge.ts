import { sum } from '../../core/lists.ts';
import { dropShield } from '../combat/reserves.ts';
import { Hull } from '../model/components.ts';
import type { Effect } from '../model/effect.ts';
import { endStatus, statusesOfNature } from '../statuses/bearing.ts';

export function purge(): Effect {
  return {
    kind: 'cleanse',
    apply({ scope }, target) {
      dropShield(scope, target);
      for (const key of statusesOfNature(scope, target, 'buff')) endStatus(scope, target, key);
    },
    score: ({ scope }, target) =>
      -target.get(Hull).shield -
      sum(statusesOfNature(scope, target, 'buff'), (key) => scope.statuses[key].worth),
    describe: () => 'Strips its shield and its buffs.',
  };
}
