import type { Entity } from '../../ecs/entity.ts';
import { CHARGE_WORTH } from '../ai/scoring.ts';
import { changeCharge, chargeOf } from '../combat/reserves.ts';
import { FULL_CHARGE } from '../model/components.ts';
import type { Effect } from '../model/effect.ts';

export function charge(amount: number): Effect {
  const added = (target: Entity): number => Math.min(amount, FULL_CHARGE - chargeOf(target));
  return {
    kind: 'charge',
    apply: ({ scope }, target) => changeCharge(scope, target, amount),
    score: (_, target) => added(target) * CHARGE_WORTH,
    describe: () => `Adds ${amount}% charge.`,
    figure: (_, target) => ({ amount: target ? added(target) : amount }),
  };
}

export function drain(amount: number): Effect {
  const taken = (target: Entity): number => Math.min(amount, chargeOf(target));
  return {
    kind: 'drain',
    refuse: (_, target) => (chargeOf(target) === 0 ? 'It has no charge to drain.' : undefined),
    apply: ({ scope }, target) => changeCharge(scope, target, -amount),
    score: (_, target) => -taken(target) * CHARGE_WORTH,
    describe: () => `Drains ${amount}% charge.`,
    figure: (_, target) => ({ amount: target ? taken(target) : amount }),
  };
}
