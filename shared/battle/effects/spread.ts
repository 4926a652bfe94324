import { sum } from '../../core/lists.ts';
import type { Entity } from '../../ecs/entity.ts';
import { friendsOf } from '../combat/roster.ts';
import type { Effect } from '../model/effect.ts';
import type { StatusKey } from '../model/keys.ts';
import type { BattleScope } from '../model/scope.ts';
import { giveStatus, statusesOfNature, statusWorth } from '../statuses/bearing.ts';

function catching(scope: BattleScope, carrier: Entity): StatusKey[] {
  return statusesOfNature(scope, carrier, 'ailment').filter((key) => !scope.statuses[key].seizes);
}

export function spread(): Effect {
  return {
    kind: 'spread',
    refuse: ({ scope }, target) =>
      catching(scope, target).length === 0 ? 'It has no ailment to spread.' : undefined,
    apply({ scope }, target) {
      for (const other of friendsOf(scope, target)) {
        for (const key of catching(scope, target)) giveStatus(scope, other, key);
      }
    },
    score: ({ scope }, target) =>
      sum(friendsOf(scope, target), (other) =>
        sum(catching(scope, target), (key) => statusWorth(scope, other, key)),
      ),
    describe: () => 'Copies its ailments, Stunned apart, to the rest of its side.',
  };
}
