import type { Entity } from '../../ecs/entity.ts';
import { Door } from '../model/components.ts';
import type { DeckScope } from '../model/scope.ts';
import type { DoorState } from '../plan/types.ts';
import { tileOf } from './body.ts';
import { campOf } from './crowd.ts';

export function isShut(door: Entity): boolean {
  const { state } = door.get(Door);
  return state !== 'open' && state !== 'cut';
}

/** Whether this walker would have to cut the door. */
export function bars(door: Entity, walker: Entity): boolean {
  return door.get(Door).state === (campOf(walker) === 'officers' ? 'locked' : 'sealed');
}

export function setDoor({ terrain, emit }: DeckScope, door: Entity, state: DoorState): void {
  door.edit(Door).state = state;
  terrain.setDoorShut(tileOf(door), isShut(door));
  emit({ type: 'door', at: terrain.pointOf(tileOf(door)), state });
}
