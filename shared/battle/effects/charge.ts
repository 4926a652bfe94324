import { CHARGE_WORTH } from '../ai/scoring.ts';
import { changeCharge, chargeOf } from '../combat/reserves.ts';
import { FULL_CHARGE } from '../model/components.ts';
import type { Effect } from '../model/effect.ts';

export function charge(amount: number): Effect {
  return {
    kind: 'charge',
    apply: ({ scope }, target) => changeCharge(scope, target, amount),
    score: (_, target) => Math.min(amount, FULL_CHARGE - chargeOf(target)) * CHARGE_WORTH,
    describe: () => `Adds ${amount}% charge.`,
    figure: () => ({ amount }),
  };
}

export function drain(amount: number): Effect {
  return {
    kind: 'drain',
    refuse: (_, target) => (chargeOf(target) === 0 ? 'It has no charge to drain.' : undefined),
    apply: ({ scope }, target) => changeCharge(scope, target, -amount),
    score: (_, target) => -Math.min(amount, chargeOf(target)) * CHARGE_WORTH,
    describe: () => `Drains ${amount}% charge.`,
    figure: (_, target) => ({ amount: target ? Math.min(amount, chargeOf(target)) : amount }),
  };
}
