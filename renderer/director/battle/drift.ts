import { signal, type Signal } from '@preact/signals';
import type { EntityId } from '../../../shared/ecs/entity.ts';

/** How far each ship has floated from its spot. The stage writes it, and the ship's interface follows. */
export class Drift {
  readonly #offsets = new Map<EntityId, Signal<number>>();

  /** In whole layout pixels downward, which keeps text sharp and the HUD mostly still. */
  of(id: EntityId): Signal<number> {
    return this.#offsets.getOrInsertComputed(id, () => signal(0));
  }
}
