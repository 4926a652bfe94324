import { canRaiseShield, raiseShield } from '../combat/reserves.ts';
import { Hull } from '../model/components.ts';
import type { Effect } from '../model/effect.ts';

export function shield(amount: number): Effect {
  return {
    kind: 'shield',
    apply: ({ scope }, target) => raiseShield(scope, target, amount),
    score(_, target) {
      const { points, max } = target.get(Hull);
      // Only a shield that is shot at counts, and it is the damaged who get shot at.
      return canRaiseShield(target) ? amount * (1.25 - (0.75 * points) / max) : 0;
    },
    describe: () => `Raises a shield of ${amount} until its side’s next turn.`,
    figure: () => ({ amount }),
  };
}
