import type { Effect } from '../model/effect.ts';

/** The effect as a rider: a target that it would refuse is still a legal one, and is spared it. */
export function ifAble(effect: Effect): Effect {
  return {
    kind: effect.kind,
    apply(use, target) {
      if (!effect.refuse?.(use, target)) effect.apply(use, target);
    },
    score: (use, target) => (effect.refuse?.(use, target) ? 0 : effect.score(use, target)),
    describe: (use) => effect.describe(use),
  };
}
