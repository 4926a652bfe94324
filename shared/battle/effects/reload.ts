import { Ability } from '../model/components.ts';
import type { Effect } from '../model/effect.ts';

const COOLDOWN_WORTH = 3;

export function reload(): Effect {
  return {
    kind: 'again',
    apply(_, target) {
      for (const ability of target.children) ability.edit(Ability).cooldown = 0;
    },
    score: (_, target) =>
      target.children.filter((ability) => ability.get(Ability).cooldown > 0).length * COOLDOWN_WORTH,
    describe: () => 'Ends its cooldowns.',
  };
}
