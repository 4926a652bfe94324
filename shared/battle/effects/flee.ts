import type { Effect } from '../model/effect.ts';
import { status } from './status.ts';

export function flee(): Effect {
  return { ...status('fleeing'), describe: ({ scope }) => scope.statuses.fleeing.text };
}
