import type { Point } from '../../core/geometry.ts';
import type { EntityId } from '../../ecs/entity.ts';
import type { DoorState } from '../plan/types.ts';
import type { BeamStyle, BlastStyle, DeckOutcome, ScrollerStyle, StationKey } from './keys.ts';

/** What has just happened, for effects and sound. All that lasts is in the view. Positions are in tiles. */
export type DeckEvent =
  /** `from` is the muzzle: the shooter's position plus its weapon's offset. */
  | {
      readonly type: 'beam';
      readonly source: EntityId;
      readonly style: BeamStyle;
      readonly from: Point;
      readonly to: Point;
    }
  /** The number or word that floats off someone. */
  | {
      readonly type: 'scroller';
      readonly target: EntityId;
      readonly at: Point;
      readonly style: ScrollerStyle;
      readonly text: string;
    }
  /** An attack has landed. */
  | { readonly type: 'hit'; readonly source: EntityId; readonly target: EntityId; readonly amount: number }
  | { readonly type: 'blast'; readonly style: BlastStyle; readonly at: Point; readonly radius: number }
  /** The unit has left the view, so the event has what is needed to draw its fall. */
  | { readonly type: 'died'; readonly unit: EntityId; readonly kind: string; readonly at: Point }
  /** An officer has fallen, which is the moment to pause. */
  | { readonly type: 'downed'; readonly unit: EntityId }
  | { readonly type: 'revived'; readonly unit: EntityId }
  | { readonly type: 'ported'; readonly unit: EntityId; readonly from: Point; readonly to: Point }
  | { readonly type: 'noticed'; readonly unit: EntityId }
  | { readonly type: 'skill'; readonly unit: EntityId; readonly skill: string; readonly at: Point }
  | { readonly type: 'orderDropped'; readonly unit: EntityId; readonly reason: string }
  | { readonly type: 'jobDone'; readonly unit: EntityId; readonly job: string; readonly at: Point }
  | { readonly type: 'door'; readonly at: Point; readonly state: DoorState }
  | { readonly type: 'reinforcements'; readonly at: Point; readonly count: number }
  | { readonly type: 'stationWrecked'; readonly station: StationKey }
  | { readonly type: 'prizeTaken' }
  | { readonly type: 'objective'; readonly state: 'done' | 'failed' }
  | { readonly type: 'ended'; readonly outcome: DeckOutcome };
