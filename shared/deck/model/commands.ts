import type { Point } from '../../core/geometry.ts';
import type { EntityId } from '../../ecs/entity.ts';
import type { StanceKey } from './keys.ts';

/** Tiles are whole numbers. */
export type OrderRequest =
  | { readonly type: 'move'; readonly to: Point }
  | { readonly type: 'attack'; readonly target: EntityId }
  /** The nearest of the officers does the job that the site needs. A downed officer has a site too. */
  | { readonly type: 'use'; readonly site: EntityId };

interface ForOfficers {
  readonly officers: readonly EntityId[];
}

/** With `queue`, the order waits behind those already given. Without, it replaces them. */
export type OrderCommand = OrderRequest & ForOfficers & { readonly queue?: boolean };

export type DeckCommand =
  | OrderCommand
  /** Forgets their orders. */
  | (ForOfficers & { readonly type: 'stop' })
  /** They fire, but walk only when ordered to, and then hold where they arrive. */
  | (ForOfficers & { readonly type: 'hold'; readonly on: boolean })
  /** They never flee. */
  | (ForOfficers & { readonly type: 'standGround'; readonly on: boolean })
  /** Neutral officers hold their fire until they are attacked. */
  | (ForOfficers & { readonly type: 'stance'; readonly stance: StanceKey })
  /** `at` is the tile of the ally or the place that the skill is aimed at, if it takes one. */
  | { readonly type: 'skill'; readonly officer: EntityId; readonly at?: Point }
  /** Hands the fight to the officers' own AI, or takes it back. */
  | { readonly type: 'autopilot'; readonly on: boolean }
  /** Casts off. Officers in cleared rooms come home, and the rest are lost. */
  | { readonly type: 'leave' };
