import { dealDamage } from '../combat/damage.ts';
import type { Effect } from '../model/effect.ts';

/** Damage that is nobody's attack, such as recoil or sabotage. */
export function harm(amount: number): Effect {
  return {
    kind: 'harm',
    apply: ({ scope }, target) =>
      dealDamage(scope, { source: undefined, target, base: amount, element: null, cause: 'harm' }),
    score: () => -amount,
    describe: () => `Takes ${amount} damage.`,
  };
}
