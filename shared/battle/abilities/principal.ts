import type { DataOf } from '../../ecs/component.ts';
import type { Entity } from '../../ecs/entity.ts';
import { defineQuery } from '../../ecs/query.ts';
import { Action, Principal } from '../model/components.ts';
import type { BattleScope } from '../model/scope.ts';
import { ownerOf } from './populate.ts';

const actions = defineQuery(Action);

export function isPrincipalHeld(scope: BattleScope): boolean {
  return scope.root.get(Principal).holder !== null;
}

/** The ability whose action is in progress. */
export function abilityInProgress(scope: BattleScope): Entity | undefined {
  return scope.world.select(actions)[0];
}

/** The one place that takes the `Principal`. */
export function beginAction(scope: BattleScope, ability: Entity, action: DataOf<typeof Action>): void {
  if (isPrincipalHeld(scope)) throw new Error('An action is already in progress.');
  scope.root.edit(Principal).holder = ownerOf(ability).id;
  ability.set(Action, action);
}

/** The one place that releases it, whether the action finished, was cancelled or lost its actor. */
export function endAction(scope: BattleScope, ability: Entity): void {
  if (!ability.has(Action)) return;
  ability.remove(Action);
  scope.root.edit(Principal).holder = null;
}
