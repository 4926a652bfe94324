import type { PropKind } from '../../../shared/deck/plan/props.ts';
import type { DeckPlan, PlanRoom, RoomKind } from '../../../shared/deck/plan/types.ts';
/** Where a deck's light comes from. */
import type { Point } from '../picture.ts';
import { middleOf, TILE, WALL_FACE } from './metrics.ts';

/** A channel at 1 shows a surface in its own colour. */
export type Shine = readonly [red: number, green: number, blue: number];

export interface Light extends Point {
  radius: number;
  shine: Shine;
}

const ROOM_SHINE: Record<RoomKind, Shine> = {
  bridge: [0.5, 0.85, 0.8],
  reactor: [1, 0.3, 0.25],
  hold: [1.1, 0.9, 0.55],
  bunks: [0.9, 0.62, 0.3],
  mess: [0.8, 0.8, 0.45],
  armoury: [1.1, 0.5, 0.3],
  brig: [0.55, 0.85, 0.5],
  workshop: [1, 0.75, 0.3],
  corridor: [0.9, 0.58, 0.48],
  gunnery: [0.8, 0.62, 0.66],
  hangar: [0.55, 0.9, 0.75],
};

const PROP_GLOW: Partial<Record<PropKind, Omit<Light, keyof Point>>> = {
  reactor: { radius: 190, shine: [1.8, 0.7, 0.3] },
  console: { radius: 80, shine: [0.1, 0.6, 0.8] },
  helm: { radius: 110, shine: [0.9, 0.4, 0.1] },
  chest: { radius: 70, shine: [0.8, 0.55, 0.1] },
  cell: { radius: 70, shine: [0.9, 0.1, 0.1] },
};

const WALL_SHINE: Shine = [0.75, 0.62, 0.4];
/** Tiles between lamps. */
const SPACING = 6.5;

/** The middles of equal stretches of a length of tiles, in pixels. */
function spread(from: number, length: number): number[] {
  const count = Math.max(1, Math.round(length / SPACING));
  return Array.from({ length: count }, (_, index) => (from + (length * (index + 0.5)) / count) * TILE);
}

function ceilingLights({ kind, x, y, width, height }: PlanRoom): Light[] {
  return spread(x, width).flatMap((across) =>
    spread(y, height).map((down) => ({ x: across, y: down + 10, radius: 240, shine: ROOM_SHINE[kind] })),
  );
}

/** The strip lamps on the back walls, wherever a door or the breach has left room. */
export function wallLamps({ rooms, doors, breach }: DeckPlan): Light[] {
  const gaps = [...doors, breach].map(middleOf);
  return rooms
    .flatMap((room) =>
      [0.22, 0.78].map((along) => ({
        x: (room.x + room.width * along) * TILE,
        y: room.y * TILE - WALL_FACE + 4,
      })),
    )
    .filter(({ x, y }) => gaps.every((gap) => Math.hypot(gap.x - x, gap.y - y) > TILE))
    .map((at) => ({ ...at, radius: 150, shine: WALL_SHINE }));
}

export function lightsOf(plan: DeckPlan): Light[] {
  const glows = plan.props.flatMap((prop) => {
    const glow = PROP_GLOW[prop.kind];
    return glow ? [{ ...middleOf(prop), ...glow }] : [];
  });
  const breach: Light = { ...middleOf(plan.breach.inside), radius: 170, shine: [0.3, 0.7, 1] };
  return [...plan.rooms.flatMap(ceilingLights), ...wallLamps(plan), ...glows, breach];
}
