import { pointsIn } from '../../core/geometry.ts';
import type { PlanDoor, PlanRoom } from './types.ts';

function overlap(from: number, length: number, otherFrom: number, otherLength: number): [number, number] {
  const start = Math.max(from, otherFrom);
  return [start, Math.min(from + length, otherFrom + otherLength) - start];
}

function doorsBetween(a: PlanRoom, b: PlanRoom, rooms: [number, number]): PlanDoor[] {
  const [x, width] = overlap(a.x, a.width, b.x, b.width);
  const [y, height] = overlap(a.y, a.height, b.y, b.height);
  const along = (wall: PlanDoor['wall']): Omit<PlanDoor, 'x' | 'y'> => ({ wall, rooms, state: 'closed' });
  if (width === -1) {
    return pointsIn({ x: x - 1, y, width: 1, height }).map((at) => ({ ...at, ...along('vertical') }));
  }
  if (height === -1) {
    return pointsIn({ x, y: y - 1, width, height: 1 }).map((at) => ({ ...at, ...along('horizontal') }));
  }
  return [];
}

/** For each wall that two rooms share, every door that could be put in it. */
export function sharedWalls(rooms: readonly PlanRoom[]): PlanDoor[][] {
  return rooms
    .flatMap((a, first) =>
      rooms.map((b, second) => (first < second ? doorsBetween(a, b, [first, second]) : [])),
    )
    .filter((wall) => wall.length > 1);
}

function joinsAll(rooms: readonly number[], doors: readonly PlanDoor[]): boolean {
  const reached = new Set(rooms.slice(0, 1));
  for (const room of reached) {
    for (const door of doors) if (door.rooms.includes(room)) reached.add(door.rooms[0]).add(door.rooms[1]);
  }
  return rooms.every((room) => reached.has(room));
}

/** Whether the rooms stay joined whichever one door is lost. */
export function hasTwoRoutes(rooms: readonly number[], doors: readonly PlanDoor[]): boolean {
  return doors.every((_, lost) => joinsAll(rooms, doors.toSpliced(lost, 1)));
}
