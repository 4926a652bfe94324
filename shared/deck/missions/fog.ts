import type { Entity } from '../../ecs/entity.ts';
import { Alarm, Chart, DeckRoot } from '../model/components.ts';
import { SQUAD } from '../model/queries.ts';
import type { DeckScope } from '../model/scope.ts';
import { isUp, isWithin, SIGHT_IN_THE_DARK } from '../people/senses.ts';
import { definePulse } from '../scheduler/pulse.ts';
import { tileOf } from '../space/body.ts';
import { isShut } from '../space/doors.ts';

/** No less than any weapon's sight, so that nobody is shot out of the fog. */
const PLAYER_SIGHT = 12;
/** From this near to an open door, an officer sees the room beyond. */
const PEEK = 2;

/** Only a stranger's ship is fogged. */
export function isFogged({ root }: DeckScope): boolean {
  return root.has(Alarm);
}

function lookouts({ world }: DeckScope): Entity[] {
  return world.select(SQUAD).filter(isUp);
}

function roomsInSight(scope: DeckScope): Set<number> {
  const { plan, terrain } = scope;
  const officers = lookouts(scope);
  const rooms = new Set(officers.map((officer) => terrain.roomOf(tileOf(officer))));
  for (const door of plan.doors) {
    const tile = terrain.tileAt(door);
    const entity = terrain.doors[tile];
    if (entity && !isShut(entity) && officers.some((officer) => isWithin(scope, officer, tile, PEEK))) {
      rooms.add(door.rooms[0]).add(door.rooms[1]);
    }
  }
  return rooms;
}

/** What the player can see at this moment. */
export interface Vision {
  seesRoom(room: number): boolean;
  sees(tile: number): boolean;
}

export function visionOf(scope: DeckScope): Vision {
  if (!isFogged(scope)) return { seesRoom: () => true, sees: () => true };
  const { dark } = scope.root.get(DeckRoot);
  const officers = lookouts(scope);
  const rooms = roomsInSight(scope);
  return {
    seesRoom: (room) => rooms.has(room),
    sees: (tile) =>
      (!dark && rooms.has(scope.terrain.roomOf(tile))) ||
      officers.some((officer) => isWithin(scope, officer, tile, dark ? SIGHT_IN_THE_DARK : PLAYER_SIGHT)),
  };
}

export function isExplored(scope: DeckScope, room: number): boolean {
  return !isFogged(scope) || scope.root.get(Chart).explored[room] === true;
}

export function explore(scope: DeckScope): void {
  if (isFogged(scope)) for (const room of roomsInSight(scope)) scope.root.edit(Chart).explored[room] = true;
}

export const ExplorationSystem = definePulse('Exploration', 15, explore);
