import { distance, type Point } from '../../core/geometry.ts';
import { best } from '../../core/lists.ts';
import type { DeckPlan } from '../../deck/plan/types.ts';
import type { Terrain } from '../../deck/space/terrain.ts';
import type { OfficerView, UnitView } from '../../deck/view/types.ts';
import type { Seat } from './player.ts';

/** What a player makes of the screen. The terrain is its own, drawn from the plan and the doors in view. */
export interface Situation extends Seat {
  readonly plan: DeckPlan;
  readonly terrain: Terrain;
  readonly standing: readonly OfficerView[];
  readonly foes: readonly UnitView[];
}

export function assess({ view, send }: Seat, plan: DeckPlan, terrain: Terrain): Situation {
  for (const door of view.doors)
    terrain.setDoorShut(terrain.tileAt(door), door.state !== 'open' && door.state !== 'cut');
  const standing = view.squad.filter(({ downed }) => !downed);
  return { view, send, plan, terrain, standing, foes: view.units.filter(({ side }) => side === 'foe') };
}

export function nearestTo<Place extends Point>(point: Point, places: readonly Place[]): Place | undefined {
  return best(places, (place) => -distance(place, point));
}

export function inLine({ terrain }: Situation, from: Point, to: Point, range: number): boolean {
  return distance(from, to) <= range && terrain.hasLine(terrain.tileAt(from), terrain.tileAt(to));
}

export function foesNear(situation: Situation, tile: Point, range: number): UnitView[] {
  return situation.foes.filter((foe) => inLine(situation, tile, foe.tile, range));
}

export function moveTo({ send }: Situation, { unit }: OfficerView, to: Point): boolean {
  return send({ type: 'move', officers: [unit.id], to });
}
