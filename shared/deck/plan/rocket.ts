import { itemAt } from '../../core/lists.ts';
import { Random } from '../../core/random.ts';
import { assemble, breachFarFrom } from './assemble.ts';
import { sharedWalls } from './doors.ts';
import { layHull } from './hull.ts';
import type { DeckPlan, RoomKind } from './types.ts';

const HULL = layHull([
  { length: 7, beam: 8, core: 3, rooms: ['workshop', 'reactor', 'hold'] },
  { length: 7, beam: 7, rooms: ['hangar', 'corridor', 'bunks'] },
  { length: 7, beam: 7, rooms: ['gunnery', 'corridor', 'mess'] },
  { length: 4, beam: 5, rooms: ['hold'] },
  { length: 5, beam: 3, rooms: ['bridge'] },
]);

/** The Rocket's own deck. Only the breach differs from fight to fight: it is far from the `goal`. */
export function rocketDeck(random: Random, goal: RoomKind): DeckPlan {
  const doors = sharedWalls(HULL.rooms).flatMap((wall) =>
    wall.length > 6 && itemAt(wall, 0).wall === 'vertical'
      ? [itemAt(wall, 1), itemAt(wall, wall.length - 2)]
      : [itemAt(wall, Math.floor(wall.length / 2))],
  );
  return breachFarFrom(random, assemble(Random.seeded('rocket', 'plan'), HULL, doors), goal);
}
