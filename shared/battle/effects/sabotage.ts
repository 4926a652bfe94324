import { loseCondition } from '../combat/conditions.ts';
import type { Effect } from '../model/effect.ts';

const CONDITION_WORTH = 10;

/** Takes away one of the battle's conditions, such as the bonus of a station that has been wrecked. */
export function sabotage(condition: string): Effect {
  return {
    kind: 'harm',
    apply: ({ scope }) => loseCondition(scope, condition),
    score: () => -CONDITION_WORTH,
    describe: ({ scope }) => `Loses ${scope.content.conditions.get(condition).name}.`,
  };
}
