import type { Point } from '../../../shared/core/geometry.ts';
import type { DeckView, UnitView } from '../../../shared/deck/view/types.ts';

/** The instant that is on screen, which lies between the view's tick and the one before. */
export interface Moment {
  readonly view: DeckView;
  /** 0 at the tick before, and 1 at the view's own. */
  readonly blend: number;
}

export function tickOf({ view, blend }: Moment): number {
  return view.tick - 1 + blend;
}

export function placeOf({ previous, x, y }: UnitView, { blend }: Moment): Point {
  return { x: previous.x + (x - previous.x) * blend, y: previous.y + (y - previous.y) * blend };
}
