import type { Entity } from '../../ecs/entity.ts';
import { Statuses } from '../model/components.ts';
import type { BattleScope } from '../model/scope.ts';
import type { Moment, Triggers } from '../model/triggers.ts';
import { blueprintOf } from './roster.ts';

/** Everything that bends the rules for a character: its traits, then its statuses. */
export function triggersOf(scope: BattleScope, bearer: Entity): readonly Triggers[] {
  const { traits } = blueprintOf(scope, bearer);
  const { list } = bearer.get(Statuses);
  return list.length === 0 ? traits : [...traits, ...list.map(({ key }) => scope.statuses[key])];
}

export function fire(scope: BattleScope, bearer: Entity, moment: Moment): void {
  for (const triggers of triggersOf(scope, bearer)) triggers[moment]?.(scope, bearer);
}
