import type { EntityId } from '../../ecs/entity.ts';
import type { StableElement } from './elements.ts';

/** Performs an ability. One that hits a whole side, or only its user, names no target. */
export interface UseCommand {
  readonly type: 'use';
  readonly ability: EntityId;
  readonly target?: EntityId;
  readonly element?: StableElement;
}

export type BattleCommand =
  | UseCommand
  | { readonly type: 'deploy'; readonly drones: readonly EntityId[] }
  /** Opens an ability's selection, which `use` or `cancel` closes. */
  | { readonly type: 'aim'; readonly ability: EntityId }
  | { readonly type: 'cancel' }
  | { readonly type: 'endTurn' };
