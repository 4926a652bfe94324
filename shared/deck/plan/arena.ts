import type { Random } from '../../core/random.ts';
import { assemble, breachFarFrom } from './assemble.ts';
import { sharedWalls } from './doors.ts';
import { layHull, type Section } from './hull.ts';
import type { DeckPlan, PlanDoor } from './types.ts';

const SMALLEST_AREA = 520;
const BAY_LENGTH = 9;
const DOOR_SPACING = 3;

/** A freighter of open bays with about `area` tiles of floor, and doors enough for a crowd. */
export function generateArena(random: Random, area: number): DeckPlan {
  const floor = Math.max(SMALLEST_AREA, area);
  const bays = Math.round(Math.sqrt(2 * floor) / BAY_LENGTH);
  const beam = floor / (bays * BAY_LENGTH) / 2;
  const sections = Array.from({ length: bays }, (_, bay): Section => {
    const taper = [0.55, 0.9][bays - 1 - bay] ?? (bay === 0 ? 1 : 1.12);
    return { length: BAY_LENGTH, beam: Math.round(beam * taper), rooms: ['hold'] };
  });
  const hull = layHull(sections);
  const doors = sharedWalls(hull.rooms)
    .flatMap((wall) => wall.filter((_, index) => index % DOOR_SPACING === 1))
    .map((door): PlanDoor => ({ ...door, state: 'cut' }));
  return breachFarFrom(random, assemble(random, hull, doors), 'bridge');
}
