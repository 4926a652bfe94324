import { contains, type Point } from '../../../shared/core/geometry.ts';
import type { DeckEvent } from '../../../shared/deck/model/events.ts';
import type { DeckPlan } from '../../../shared/deck/plan/types.ts';
import type { DeckView } from '../../../shared/deck/view/types.ts';
import { tileUnder } from './floor.ts';

export function isFogged({ rooms }: DeckPlan, view: DeckView, place: Point): boolean {
  const tile = tileUnder(place);
  return rooms.some((room, index) => contains(room, tile) && view.rooms[index]?.sight !== 'inSight');
}

/** Whether showing the event would give away nothing that the fog hides. */
export function isWitnessed(plan: DeckPlan, view: DeckView, event: DeckEvent): boolean {
  switch (event.type) {
    case 'scroller':
      return view.units.some(({ id }) => id === event.target) || !isFogged(plan, view, event.at);
    case 'blast':
      return !isFogged(plan, view, event.at);
    default:
      return true;
  }
}
