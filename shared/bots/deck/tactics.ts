import { distance, type Point } from '../../core/geometry.ts';
import { best, sum } from '../../core/lists.ts';
import type { OfficerView, UnitView } from '../../deck/view/types.ts';
import { foesNear, inLine, moveTo, type Situation } from './situation.ts';

export const CONTACT = 8;
const SIDESTEP = 2.9;
/** A better tile must beat the present one by this much, so that nobody fidgets. */
const WORTH_MOVING = 1.5;

function isMarked({ view }: Situation, tile: Point): boolean {
  return view.telegraphs.some((area) => area.dangerous && distance(area, tile) <= area.radius);
}

function isUnfit(situation: Situation, { unit }: OfficerView, tile: Point): boolean {
  const { fires, units, squad } = situation.view;
  const isHere = (other: Point): boolean => other.x === tile.x && other.y === tile.y;
  return (
    isMarked(situation, tile) ||
    fires.some(isHere) ||
    units.some((other) => other.id !== unit.id && isHere(other.tile)) ||
    squad.some((other) => other.unit.id !== unit.id && other.orders.some(({ to }) => isHere(to)))
  );
}

/** A tile is good if the officer can fire from it, few can fire back, and it is near. */
function merit(situation: Situation, officer: OfficerView, tile: Point): number {
  const { terrain } = situation;
  if (isUnfit(situation, officer, tile)) return -100;
  const index = terrain.tileAt(tile);
  const foes = foesNear(situation, tile, CONTACT);
  const exposure = sum(foes, (foe) => (terrain.covers(index, terrain.tileAt(foe.tile)) ? 0.4 : 1.5));
  const canFire = foes.some((foe) => distance(foe.tile, tile) <= officer.range);
  const walk = distance(tile, officer.unit.tile);
  return (canFire ? 8 : 0) - exposure - 0.4 * walk;
}

function bestStand(situation: Situation, officer: OfficerView): Point | undefined {
  const { terrain } = situation;
  const tiles = terrain
    .around(terrain.tileAt(officer.unit.tile), SIDESTEP)
    .map((tile) => terrain.pointOf(tile));
  return best(tiles, (tile) => merit(situation, officer, tile));
}

/** Gets the officer out of a marked area. Says whether that is what it is doing. */
export function dodge(situation: Situation, officer: OfficerView): boolean {
  if (!isMarked(situation, officer.unit.tile)) return false;
  const [order] = officer.orders;
  if (order?.type === 'move' && !isMarked(situation, order.to)) return true;
  const to = bestStand(situation, officer);
  return to !== undefined && moveTo(situation, officer, to);
}

/** The whole squad fires at whoever is closest to falling. */
function pickTarget(foes: readonly UnitView[]): UnitView | undefined {
  return best(foes, ({ health, activity }) => -health - (activity === 'Fleeing' ? 30 : 0));
}

export function fight(situation: Situation, officer: OfficerView): void {
  const { unit, orders, range } = officer;
  const [order] = orders;
  if (order?.type === 'move' && order.route.length <= SIDESTEP && !isMarked(situation, order.to)) return;
  const stand = unit.activity === 'Charging' ? undefined : bestStand(situation, officer);
  const hasShot = stand !== undefined && foesNear(situation, stand, range).length > 0;
  if (hasShot && merit(situation, officer, stand) > merit(situation, officer, unit.tile) + WORTH_MOVING) {
    moveTo(situation, officer, stand);
    return;
  }
  const target =
    pickTarget(foesNear(situation, unit.tile, range)) ?? best(situation.foes, (foe) => -distance(foe, unit));
  if (!target) return;
  const officers = [unit.id];
  const isBarred = !inLine(situation, unit.tile, target.tile, range) && isMarked(situation, target.tile);
  if (isBarred !== officer.holding) situation.send({ type: 'hold', officers, on: isBarred });
  if (order?.type !== 'attack' || unit.target !== target.id)
    situation.send({ type: 'attack', officers, target: target.id });
}
