import { Ledger } from '../model/components.ts';
import type { BattleScope } from '../model/scope.ts';
import type { Damage } from '../model/triggers.ts';
import { blueprintOf, roleOf } from './roster.ts';

function culprit(scope: BattleScope, { source, cause }: Damage): string {
  if (source) return blueprintOf(scope, source).name;
  return cause === 'burn' ? 'Burning' : 'Hazards and sabotage';
}

/** Keeps count of what hurt the Rocket, so that a defeat can be explained. */
export function recordLoss(scope: BattleScope, damage: Damage, hull: number): void {
  if (hull === 0 || roleOf(damage.target) !== 'Master') return;
  const losses = scope.root.edit(Ledger).damage;
  const name = culprit(scope, damage);
  losses[name] = (losses[name] ?? 0) + hull;
}
