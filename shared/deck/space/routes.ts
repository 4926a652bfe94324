import type { Entity } from '../../ecs/entity.ts';
import { Body, Walker } from '../model/components.ts';
import type { DeckScope } from '../model/scope.ts';
import { PHASES, seconds } from '../model/time.ts';
import { areFoes } from '../people/hostility.ts';
import { isStepping, tileOf } from './body.ts';
import { bars } from './doors.ts';
import { STRAIGHT } from './pathfinder.ts';

/** How many tiles out of its way a walker goes to avoid each of these. */
const DETOURS = { friend: 3, obstacle: 12, fire: 20, barredDoor: 14 } as const;

/** A blocked walker looks for another way at once, and then this often. */
const RETHINK = 20;
const PATIENCE = { withFriend: seconds(8), withFoe: seconds(0.75) } as const;

/** The reach that takes in all eight neighbours. */
export const ADJACENT = 1.5;

export interface Destination {
  readonly to: number;
  readonly reach: number;
}

export function findRoute(
  scope: DeckScope,
  walker: Entity,
  from: number,
  { to, reach }: Destination,
): number[] | undefined {
  const { terrain, crowd, pathfinder } = scope;
  function toll(tile: number, isDiagonal: boolean): number {
    const door = terrain.doors[tile];
    const other = crowd.at(tile);
    let detour = terrain.fires[tile] ? DETOURS.fire : 0;
    if (door && bars(door, walker)) detour += DETOURS.barredDoor;
    if (other && other !== walker && !isStepping(scope, other)) {
      // Two can trade places only across an edge.
      if (isDiagonal) return Infinity;
      detour += other.has(Walker) && !areFoes(scope, walker, other) ? DETOURS.friend : DETOURS.obstacle;
    }
    return detour * STRAIGHT;
  }
  return pathfinder.route({ from, to, reach, toll });
}

/** It finishes the step that it is in. */
export function halt(entity: Entity): void {
  if (!entity.has(Walker)) return;
  const walker = entity.edit(Walker);
  walker.waited = 0;
  if (walker.route.length > 0) walker.route = [];
}

/** The door that it has walked up to and cannot open. */
export function doorInTheWay({ terrain }: DeckScope, entity: Entity): Entity | undefined {
  const next = entity.find(Walker)?.route.at(-1);
  const door = next === undefined ? undefined : terrain.doors[next];
  return door && bars(door, entity) ? door : undefined;
}

function isOutOfPatience(scope: DeckScope, entity: Entity): boolean {
  const { route, waited } = entity.get(Walker);
  if (waited < PATIENCE.withFoe) return false;
  const blocker = scope.crowd.at(route.at(-1) ?? 0);
  return waited >= PATIENCE.withFriend || (blocker !== undefined && areFoes(scope, entity, blocker));
}

/** Whoever controls the entity calls this each time that it thinks, until the answer is not `walking`. */
export function walkTo(
  scope: DeckScope,
  entity: Entity,
  destination: Destination,
): 'arrived' | 'walking' | 'stuck' {
  const { terrain } = scope;
  const { to, reach } = destination;
  if (terrain.distance(entity.get(Body).tile, to) <= reach) {
    halt(entity);
    return isStepping(scope, entity) ? 'walking' : 'arrived';
  }
  if (!entity.has(Walker)) return 'stuck';

  const walker = entity.edit(Walker);
  const hasStrayed = terrain.distance(walker.goal, to) > (reach === 0 ? 0 : walker.route.length / 3);
  const isBlocked = walker.waited > 0 && walker.waited % RETHINK <= PHASES;
  if (walker.route.length === 0 || hasStrayed || isBlocked) {
    scope.travellers.add(entity);
    walker.goal = to;
    walker.route = findRoute(scope, entity, tileOf(entity), destination) ?? [];
  }
  if (walker.route.length > 0 && !isOutOfPatience(scope, entity)) return 'walking';
  halt(entity);
  return 'stuck';
}
