import type { Effect } from '../model/effect.ts';
import type { StatusKey } from '../model/keys.ts';
import { giveStatus, statusWorth } from '../statuses/bearing.ts';

export function status(key: StatusKey): Effect {
  return {
    kind: key,
    apply: ({ scope }, target) => giveStatus(scope, target, key),
    score: ({ scope }, target) => statusWorth(scope, target, key),
    describe: ({ scope }) => `Leaves it ${scope.statuses[key].name}.`,
  };
}
