import { itemAt } from '../../core/lists.ts';
import { CombatRoot } from '../model/components.ts';
import type { Use } from '../model/effect.ts';
import { QUANTUM_KEYS, type QuantumKey } from '../model/keys.ts';
import type { BattleScope } from '../model/scope.ts';
import { giveStatus } from '../statuses/bearing.ts';
import { dealDamage } from './damage.ts';
import type { Spark } from './reactions.ts';
import { changeCharge } from './reserves.ts';
import { roll } from './rolls.ts';
import { friendsOf, sturdiest } from './roster.ts';

const WINDFALL_CHARGE = 15;

interface QuantumEffect {
  readonly name: string;
  readonly text: string;
  readonly apply: (scope: BattleScope, spark: Spark) => void;
}

export const QUANTUM_EFFECTS: Readonly<Record<QuantumKey, QuantumEffect>> = {
  echo: {
    name: 'Echo',
    text: 'The hit lands again, at half strength.',
    apply: (scope, { attacker, target, strength }) =>
      dealDamage(scope, {
        source: attacker,
        target,
        base: strength / 2,
        element: 'quantum',
        cause: 'quantum',
      }),
  },
  entangle: {
    name: 'Entangle',
    text: 'The sturdiest other ship on its side takes the same hit.',
    apply(scope, { attacker, target, strength }) {
      const twin = sturdiest(friendsOf(scope, target));
      if (!twin) return;
      dealDamage(scope, {
        source: attacker,
        target: twin,
        base: strength,
        element: 'quantum',
        cause: 'quantum',
      });
    },
  },
  collapse: {
    name: 'Collapse',
    text: 'The target is Stunned.',
    apply: (scope, { target }) => giveStatus(scope, target, 'stunned'),
  },
  decay: {
    name: 'Decay',
    text: 'The target is left Burning and Exposed.',
    apply(scope, { target }) {
      giveStatus(scope, target, 'burning');
      giveStatus(scope, target, 'exposed');
    },
  },
  tunnel: {
    name: 'Tunnel',
    text: 'The attacker is Phased.',
    apply: (scope, { attacker }) => giveStatus(scope, attacker, 'phased'),
  },
  windfall: {
    name: 'Windfall',
    text: `The attacker’s side gains ${WINDFALL_CHARGE}% charge for each ship hit.`,
    apply: (scope, { attacker }) => changeCharge(scope, attacker, WINDFALL_CHARGE),
  },
};

/** Rolls among all the effects but the one that came last. */
function rollEffect({ scope, actor }: Use): QuantumKey {
  const root = scope.root.edit(CombatRoot);
  const fresh = QUANTUM_KEYS.filter((key) => key !== root.lastQuantum);
  const evenOdds = fresh.map(() => 1);
  return (root.lastQuantum = itemAt(fresh, roll(scope, actor, evenOdds)));
}

export function unleashQuantum(use: Use, spark: Spark): void {
  const effect = (use.quantum ??= rollEffect(use));
  use.scope.emit({ type: 'quantum', who: spark.target.id, effect });
  QUANTUM_EFFECTS[effect].apply(use.scope, spark);
}
