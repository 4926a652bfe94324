import { grow, type Rect } from '../../../shared/core/geometry.ts';
import { itemAt } from '../../../shared/core/lists.ts';
import type { DeckPlan } from '../../../shared/deck/plan/types.ts';
/** The shape of the hull around a plan, in layout pixels. */
import type { Jet, Point } from '../picture.ts';
import { areaOf, ENGINE, interiorOf, TILE } from './metrics.ts';

export interface Outline {
  /** The corners of each side, from stern to bow. */
  top: Point[];
  bottom: Point[];
  /** The middle of the blunt end that the prow covers. */
  nose: Point;
  jets: Jet[];
  /** Holds the hull with its fins, guns, engines and prow. */
  bounds: Rect;
}

/** From a room's interior to the inner edge of the armour. */
const CLEARANCE = 18;
const NOSE_WIDTH = 5 * TILE;
const ENGINE_SPACING = 170;
const OVERHANG = { stern: 140, bow: 200, side: 120 };

/** How far out a side must be at `x`, to clear every room and taper away from it at 45 degrees. */
function reachAt(rooms: readonly Rect[], x: number, side: 1 | -1): number {
  const reaches = rooms.map((room) => {
    const past = Math.max(0, room.x - x, x - room.x - room.width);
    return side * (side === 1 ? room.y + room.height : room.y) + CLEARANCE - past;
  });
  return side * Math.max(...reaches);
}

function cornersOf(points: readonly Point[]): Point[] {
  return points.filter(({ y }, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    return !before || !after || y - before.y !== after.y - y;
  });
}

function jetsBetween(top: Point, bottom: Point): Jet[] {
  const span = bottom.y - top.y - 2 * TILE;
  const count = Math.max(1, Math.floor(span / ENGINE_SPACING));
  return Array.from({ length: count }, (_, engine) => ({
    x: top.x - ENGINE.length,
    y: top.y + TILE + (span * (engine + 0.5)) / count,
    size: ENGINE.mouth,
  }));
}

export function outlineOf(plan: DeckPlan): Outline {
  // Each room is taken with its side walls, so that every corner falls on a half tile.
  const rooms = plan.rooms.map((room) => {
    const { x, width } = areaOf(grow(room, 1));
    return { ...interiorOf(room), x, width };
  });
  const stern = Math.min(...rooms.map(({ x }) => x));
  const bow = Math.max(...rooms.map(({ x, width }) => x + width));
  const beamAtBow = reachAt(rooms, bow, 1) - reachAt(rooms, bow, -1);
  const length = bow - stern + Math.max(TILE / 2, (beamAtBow - NOSE_WIDTH) / 2);
  const stations = Array.from(
    { length: Math.ceil((2 * length) / TILE) + 1 },
    (_, step) => stern + (step * TILE) / 2,
  );
  const sideOf = (side: 1 | -1): Point[] =>
    cornersOf(stations.map((x) => ({ x, y: reachAt(rooms, x, side) })));
  const [top, bottom] = [sideOf(-1), sideOf(1)];

  const tip = itemAt(stations, stations.length - 1);
  const [x, y] = [
    stern - OVERHANG.stern,
    Math.min(...plan.rooms.map((room) => areaOf(room).y)) - TILE - OVERHANG.side,
  ];
  const lowest = Math.max(...bottom.map((corner) => corner.y));
  return {
    top,
    bottom,
    nose: { x: tip, y: (reachAt(rooms, tip, -1) + reachAt(rooms, tip, 1)) / 2 },
    jets: jetsBetween(itemAt(top, 0), itemAt(bottom, 0)),
    bounds: { x, y, width: tip + OVERHANG.bow - x, height: lowest + OVERHANG.side - y },
  };
}
