import { chance } from '../combat/rolls.ts';
import type { Effect, Use } from '../model/effect.ts';

function clause(use: Use, effect: Effect): string {
  return effect.describe(use).replace(/^./, (initial) => initial.toLowerCase());
}

export function gamble(percent: number, prize: Effect, consolation?: Effect): Effect {
  return {
    kind: prize.kind,
    apply: (use, target) => (chance(use.scope, use.actor, percent) ? prize : consolation)?.apply(use, target),
    score: (use, target) =>
      (percent * prize.score(use, target) + (100 - percent) * (consolation?.score(use, target) ?? 0)) / 100,
    describe(use) {
      const odds = `${percent}% of the time, ${clause(use, prize)}`;
      return consolation ? `${odds} Otherwise, ${clause(use, consolation)}` : odds;
    },
  };
}
