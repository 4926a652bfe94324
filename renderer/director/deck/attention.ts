import { signal } from '@preact/signals';
import type { Point } from '../../../shared/core/geometry.ts';
import type { EntityId } from '../../../shared/ecs/entity.ts';

/** Something that can be pointed at: a unit, wherever it goes, or else a tile. */
export type Target = { readonly unit: EntityId } | { readonly tile: Point };

/** What the player has picked out on a deck. The controls set it, and the stage and the HUD show it. */
export class Attention {
  readonly selected = signal<readonly EntityId[]>([]);
  /** What is under the pointer, or has the keyboard's focus. */
  readonly target = signal<Target | undefined>();
  /** The officer whose skill is waiting to be aimed. */
  readonly aiming = signal<EntityId | undefined>();

  pointAt(target: Target | undefined): void {
    if (JSON.stringify(target) !== JSON.stringify(this.target.value)) this.target.value = target;
  }

  isPointingAt(unit: EntityId): boolean {
    const target = this.target.value;
    return target !== undefined && 'unit' in target && target.unit === unit;
  }
}
