import type { Entity } from '../../ecs/entity.ts';
import { friendsOf } from '../combat/roster.ts';
import type { Effect } from '../model/effect.ts';
import type { BattleScope } from '../model/scope.ts';
import { hurt } from './trait-effects.ts';

/** Damage that is not a hit. It has no element, and nothing that answers hits answers it, so it starts no loop. */
export function scathe(scope: BattleScope, source: Entity, targets: readonly Entity[], base: number): void {
  for (const target of targets) hurt(scope, source, target, base);
}

export function splash(amount: number): Effect {
  return {
    kind: 'harm',
    apply: ({ scope, actor }, target) => scathe(scope, actor, friendsOf(scope, target), amount),
    score: ({ scope }, target) => -amount * friendsOf(scope, target).length,
    describe: () => `The rest of its side takes ${amount} damage.`,
  };
}
