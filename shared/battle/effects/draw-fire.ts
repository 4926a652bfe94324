import { legalTargets } from '../abilities/targets.ts';
import { intendedAbility, redirectIntent } from '../ai/intents.ts';
import { Intent } from '../model/components.ts';
import type { Effect } from '../model/effect.ts';

export function drawFire(): Effect {
  return {
    kind: 'drawFire',
    refuse({ scope, actor }, foe) {
      const data = intendedAbility(scope, foe);
      if (data?.target !== 'foe') return 'It is not aiming at any one ship.';
      if (foe.get(Intent).target === actor.id) return 'It is already aiming at this ship.';
      return legalTargets({ scope, actor: foe }, data).includes(actor)
        ? undefined
        : 'It cannot aim that at this ship.';
    },
    apply: ({ scope, actor }, foe) => redirectIntent(scope, foe, actor),
    // The same blow lands on the same team.
    score: () => 0,
    describe: () => 'Draws its intent onto this ship.',
  };
}
