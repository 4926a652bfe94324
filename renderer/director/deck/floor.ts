import { contains, distance, grow, pointsIn, type Point } from '../../../shared/core/geometry.ts';
import { best } from '../../../shared/core/lists.ts';
import { TILES, type DeckPlan } from '../../../shared/deck/plan/types.ts';

export function tileUnder({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) };
}

/** Walls and open space are not worth pointing out. */
export function isOnDeck({ rows }: DeckPlan, { x, y }: Point): boolean {
  const tile = rows[y]?.[x];
  return tile === TILES.floor || tile === TILES.door;
}

/** The nearest bare floor within `reach` tiles, so that pointing at a crate means beside it. */
export function floorNear(plan: DeckPlan, place: Point, reach: number): Point {
  const under = tileUnder(place);
  const floor = pointsIn(grow({ ...under, width: 1, height: 1 }, reach)).filter(
    (tile) => isOnDeck(plan, tile) && !plan.props.some((prop) => contains(prop, tile)),
  );
  return best(floor, (tile) => -distance(tile, place)) ?? under;
}
