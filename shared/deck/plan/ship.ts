import { itemAt } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import { shuffled } from '../../core/shuffle.ts';
import { assemble, breachFarFrom, VAULTS } from './assemble.ts';
import { hasTwoRoutes, sharedWalls } from './doors.ts';
import { layHull, type Hull, type Section } from './hull.ts';
import type { DeckPlan, PlanDoor, RoomKind } from './types.ts';

const SPARE_DOORS_WALLED_UP = 3;

function drawSections(random: Random): Section[] {
  const aft = shuffled<RoomKind>(random, ['workshop', 'hangar', 'armoury', 'brig']);
  const fore = shuffled<RoomKind>(random, ['gunnery', 'hold']);
  const wings = shuffled<RoomKind>(random, ['bunks', 'mess', ...aft.slice(2)]);
  const spine = (at: number): Section => ({
    length: random.integer(6, 7),
    beam: random.integer(8, 10),
    rooms: [itemAt(wings, at), 'corridor', itemAt(wings, at + 1)],
  });
  const hall: Section = { length: random.integer(7, 9), beam: random.integer(6, 7), rooms: ['hold'] };
  return [
    { length: 7, beam: random.integer(8, 9), core: 3, rooms: [itemAt(aft, 0), 'reactor', itemAt(aft, 1)] },
    ...shuffled(random, [spine(0), hall, spine(2)]),
    { length: 5, beam: random.integer(5, 6), rooms: fore },
    { length: 5, beam: 3, rooms: ['bridge'] },
  ];
}

/** Gives nothing if these rooms cannot be joined by two routes that avoid the vaults. */
function hangDoors(random: Random, { rooms }: Hull): PlanDoor[] | undefined {
  const indices = [...rooms.keys()];
  const vaults = indices.filter((index) => VAULTS.includes(itemAt(rooms, index).kind));
  const others = indices.filter((index) => !vaults.includes(index));
  const possible = shuffled(random, sharedWalls(rooms)).map((wall) =>
    random.pick(wall.length > 2 ? wall.slice(1, -1) : wall),
  );
  const vaultsAt = (door: PlanDoor): number[] => door.rooms.filter((room) => vaults.includes(room));

  let doors = possible.filter((door) => vaultsAt(door).length === 0);
  if (!hasTwoRoutes(others, doors)) return undefined;
  for (const spare of doors.slice(0, SPARE_DOORS_WALLED_UP)) {
    const fewer = doors.filter((door) => door !== spare);
    if (hasTwoRoutes(others, fewer)) doors = fewer;
  }
  for (const vault of vaults) {
    const door = possible.find((other) => vaultsAt(other).length === 1 && other.rooms.includes(vault));
    if (!door) return undefined;
    doors.push({ ...door, state: 'locked' });
  }
  return doors;
}

/** A pirate ship with a room of every kind, breached far from the `goal`. */
export function generateShip(random: Random, goal: RoomKind): DeckPlan {
  for (;;) {
    const hull = layHull(drawSections(random));
    const doors = hangDoors(random, hull);
    if (doors) return breachFarFrom(random, assemble(random, hull, doors), goal);
  }
}
