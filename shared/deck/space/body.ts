import type { Point } from '../../core/geometry.ts';
import type { Entity } from '../../ecs/entity.ts';
import { Body, Site } from '../model/components.ts';
import type { Pose } from '../model/keys.ts';
import type { DeckScope } from '../model/scope.ts';

/** How far to its side a walker goes to pass another. */
const SIDESTEP = 0.25;

/** For a fighter or a site. */
export function tileOf(entity: Entity): number {
  return (entity.find(Body) ?? entity.get(Site)).tile;
}

export function gap({ terrain }: DeckScope, a: Entity, b: Entity): number {
  return terrain.distance(tileOf(a), tileOf(b));
}

export function isStepping({ now }: DeckScope, entity: Entity): boolean {
  return now <= entity.get(Body).arrives;
}

export function positionOf({ terrain, now }: DeckScope, entity: Entity, tick: number = now): Point {
  const { tile, from, left, arrives, passing } = entity.get(Body);
  if (tick >= arrives || from === tile) return terrain.pointOf(tile);
  const done = Math.max(0, tick - left) / (arrives - left);
  const dx = terrain.xOf(tile) - terrain.xOf(from);
  const dy = terrain.yOf(tile) - terrain.yOf(from);
  const aside = passing ? 4 * done * (1 - done) * SIDESTEP : 0;
  return { x: terrain.xOf(from) + dx * done - dy * aside, y: terrain.yOf(from) + dy * done + dx * aside };
}

export function setPose({ now }: DeckScope, entity: Entity, pose: Pose): void {
  const body = entity.edit(Body);
  if (body.pose === pose) return;
  body.pose = pose;
  body.poseSince = now;
}

export function face(entity: Entity, tile: number): void {
  const body = entity.edit(Body);
  if (tile !== body.tile) body.facing = tile;
}

/** Changes a body that is out of the crowd. The tick in hand is the step's first, so steps join smoothly. */
export function beginStep(
  { now }: DeckScope,
  entity: Entity,
  to: number,
  ticks: number,
  passing: boolean = false,
): void {
  const body = entity.edit(Body);
  body.from = body.tile;
  body.tile = to;
  body.facing = 2 * to - body.from;
  body.left = now - 1;
  body.arrives = body.left + ticks;
  body.passing = passing;
}

/** Changes a body that is out of the crowd, so that it is at once at rest on a tile. */
export function settle(entity: Entity, tile: number): void {
  const body = entity.edit(Body);
  body.facing = tile + 1;
  body.tile = body.from = tile;
  body.left = body.arrives = 0;
}

export function isVacant({ terrain, crowd, now }: DeckScope, tile: number): boolean {
  return terrain.isOpen(tile) && crowd.isFree(tile, now);
}

/** Somewhere to put someone: vacant, not burning, and not in a doorway. */
export function isGoodFooting(scope: DeckScope, tile: number): boolean {
  return isVacant(scope, tile) && !scope.terrain.fires[tile] && !scope.terrain.doors[tile];
}

export function footingNear(scope: DeckScope, tile: number): number | undefined {
  return scope.terrain.nearest(tile, (other) => isGoodFooting(scope, other));
}
