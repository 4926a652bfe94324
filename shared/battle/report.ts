import { blueprintOf, everyone, homeOf } from './combat/roster.ts';
import { fleetAfter } from './fleet.ts';
import type { Fleet } from './model/blueprints.ts';
import { CombatRoot, Crippled, Ledger, Surrendered } from './model/components.ts';
import type { Element } from './model/elements.ts';
import type { Outcome } from './model/keys.ts';
import type { BattleScope } from './model/scope.ts';

/** What a finished battle hands on to the run. Ships are given by key. */
export interface BattleReport {
  readonly outcome: Outcome;
  readonly rounds: number;
  readonly fleet: Fleet;
  /** The capital ship that was beaten, and the element of the blow that did it. */
  readonly crippled: { readonly key: string; readonly element: Element | null } | null;
  readonly surrendered: readonly string[];
  readonly met: readonly string[];
  /** The hull that the Rocket lost, by the name of what did it. */
  readonly damage: Readonly<Record<string, number>>;
  readonly reactions: number;
}

/** Nothing, until the battle is over. */
export function reportOf(scope: BattleScope): BattleReport | undefined {
  const { outcome, round } = scope.root.get(CombatRoot);
  if (!outcome) return undefined;
  const { damage, reactions } = scope.root.get(Ledger);
  const enemies = everyone(scope).filter((ship) => homeOf(ship) === 'enemy');
  const prize = enemies.find((ship) => ship.has(Crippled));
  return {
    outcome,
    rounds: round,
    fleet: fleetAfter(scope),
    crippled: prize ? { key: blueprintOf(scope, prize).key, element: prize.get(Crippled).element } : null,
    surrendered: enemies.filter((ship) => ship.has(Surrendered)).map((ship) => blueprintOf(scope, ship).key),
    met: [...new Set(enemies.map((ship) => blueprintOf(scope, ship).key))],
    damage: { ...damage },
    reactions,
  };
}
