import { legalTargets } from '../abilities/targets.ts';
import { intendedAbility, redirectIntent } from '../ai/intents.ts';
import { teamOf } from '../combat/roster.ts';
import { Intent } from '../model/components.ts';
import type { Effect } from '../model/effect.ts';

export function drawFire(): Effect {
  return {
    kind: 'drawFire',
    refuse({ scope, actor }, foe) {
      if (teamOf(foe) === teamOf(actor)) return 'It is on the same side.';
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
