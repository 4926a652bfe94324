import { centreOf, contains, distance, pointsIn, type Point } from '../../core/geometry.ts';
import { best } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import { furnish } from './furnish.ts';
import { drawRows, type Hull } from './hull.ts';
import { TILES, type Breach, type DeckPlan, type PlanDoor, type RoomKind } from './types.ts';

/** Rooms with a single, locked door. */
export const VAULTS: readonly RoomKind[] = ['armoury', 'brig'];

/** The reactor and the bridge are too well plated to cut into. */
const UNBREACHABLE: readonly RoomKind[] = [...VAULTS, 'reactor', 'bridge', 'bunks'];

type Unbreached = Omit<DeckPlan, 'breach'>;

export function assemble(random: Random, hull: Hull, doors: readonly PlanDoor[]): Unbreached {
  const props = hull.rooms.flatMap((room, index) => furnish(random, room, index, doors));
  return { ...hull, rows: drawRows(hull, doors), doors, props };
}

function possibleBreaches({ rooms, rows, props }: Unbreached): Breach[] {
  const isSpace = (x: number, y: number): boolean => (rows[y]?.[x] ?? TILES.space) === TILES.space;
  return rooms.flatMap((room, index) =>
    UNBREACHABLE.includes(room.kind)
      ? []
      : pointsIn({ ...room, x: room.x + 1, width: room.width - 2 }).flatMap(({ x, y }) =>
          [-1, 1]
            .filter((out) => isSpace(x, y + 2 * out) && !contains(room, { x, y: y + out }))
            .filter(() => !props.some((prop) => contains(prop, { x, y })))
            .map((out) => ({ x, y: y + out, inside: { x, y }, room: index })),
        ),
  );
}

/** Cuts the hull well away from the room that the boarders are after. */
export function breachFarFrom(random: Random, plan: Unbreached, goal: RoomKind): DeckPlan {
  const room = plan.rooms.find(({ kind }) => kind === goal);
  const target: Point = room ? centreOf(room) : { x: plan.width, y: 0 };
  const breach = best(possibleBreaches(plan), (at) => distance(at, target) * (2 + random.fraction()));
  if (!breach) throw new Error('The hull has no place for a breach.');
  return { ...plan, breach };
}
