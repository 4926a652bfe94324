import type { BattleView, CharacterView } from '../../../shared/battle/view/types.ts';
import { shipPicture } from '../../art/lookup.ts';
import { spotOf } from '../../director/battle/formation.ts';
import { LAYOUT, type Point } from '../../director/layout.ts';

const CHIP_GAP = 54;
/** A flagship's chip sits in among its prongs, clear of its escorts. */
const CHIP_REACH = 186;
const THREAT_GAP = 22;
const BOW = 46;
const ARROW_GAP = 14;
const RAY_LENGTH = 124;
const MIDFIELD = 600;

/** Just ahead of the ship's nose. */
export function chipSpot(actor: CharacterView, view: BattleView): Point {
  const { x, y } = spotOf(actor, view);
  return { x: x - Math.min(CHIP_REACH, shipPicture(actor.key).hull.width / 2 + CHIP_GAP), y };
}

/** Just above the ship, since ahead of it there is only the Rocket. */
export function threatSpot(ship: CharacterView, view: BattleView): Point {
  const { x, y } = spotOf(ship, view);
  return { x, y: y - shipPicture(ship.key).hull.height / 2 - THREAT_GAP };
}

/** An SVG path that bows away from the middle of the field, and stops just short of the target's hull. */
export function arcTo(from: Point, target: CharacterView, view: BattleView): string {
  const centre = spotOf(target, view);
  const middle = { x: (from.x + centre.x) / 2, y: (from.y + centre.y) / 2 };
  const isAcross = Math.abs(from.x - centre.x) > Math.abs(from.y - centre.y);
  const bend = isAcross
    ? { x: middle.x, y: middle.y + (middle.y < LAYOUT.height / 2 ? -BOW : BOW) }
    : { x: middle.x - BOW * 2, y: middle.y };
  const { width, height } = shipPicture(target.key).hull;
  const [dx, dy] = [bend.x - centre.x, bend.y - centre.y];
  const toEdge = Math.min(0.9, 1 / Math.hypot(dx / (width / 2 + ARROW_GAP), dy / (height / 2 + ARROW_GAP)));
  return `M${from.x},${from.y} Q${bend.x},${bend.y} ${centre.x + dx * toEdge},${centre.y + dy * toEdge}`;
}

/** A short straight path toward the target. An intent on a whole side is a fan of these, or the field would be all arrows. */
export function rayToward(from: Point, target: CharacterView, view: BattleView): string {
  const centre = spotOf(target, view);
  const [dx, dy] = [centre.x - from.x, centre.y - from.y];
  // A ray that stopped among the enemy's own ships would seem to be aimed at one of them.
  const pastEscorts = target.home === 'player' ? (MIDFIELD - from.x) / dx : 0;
  const share = Math.min(0.8, Math.max(RAY_LENGTH / Math.hypot(dx, dy), pastEscorts));
  return `M${from.x},${from.y} l${dx * share},${dy * share}`;
}
