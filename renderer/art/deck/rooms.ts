import { contains, grow, pointsIn } from '../../../shared/core/geometry.ts';
import { best, itemAt } from '../../../shared/core/lists.ts';
import type { DeckPlan, PlanDoor, PlanRoom } from '../../../shared/deck/plan/types.ts';
/** Paints the walls and floors, as yet unlit. */
import { Brush } from './brush.ts';
import { FINISHES, type Livery } from './livery.ts';
import { areaOf, doorwayOf, interiorOf, middleOf, TILE, WALL_CAP, WALL_FACE } from './metrics.ts';

export const STENCIL_FONT = '700 17px Oxanium, sans-serif';
const GROOVE = '#0a0a18';
const RIB = { width: 5, colour: '#30284c' };

/** A dark strap across the cap at every tile. */
function paintRibs(brush: Brush, room: PlanRoom): void {
  const outer = grow(interiorOf(room), WALL_CAP);
  for (let column = room.x; column < room.x + room.width; column++) {
    for (const y of [outer.y, outer.y + outer.height - WALL_CAP]) {
      brush.fill(
        { x: (column + 0.5) * TILE - RIB.width / 2, y, width: RIB.width, height: WALL_CAP },
        RIB.colour,
      );
    }
  }
  for (let row = room.y; row < room.y + room.height; row++) {
    for (const x of [outer.x, outer.x + outer.width - WALL_CAP]) {
      brush.fill(
        { x, y: (row + 0.5) * TILE - RIB.width / 2, width: WALL_CAP, height: RIB.width },
        RIB.colour,
      );
    }
  }
}

/** Each band is laid around every room before the next, so that neighbours' walls merge. */
function paintCaps(brush: Brush, plan: DeckPlan, livery: Livery): void {
  const { cap, capEdge } = FINISHES[livery];
  const interiors = plan.rooms.map(interiorOf);
  const bands = [
    [WALL_CAP + 5, '#05040c70'],
    [WALL_CAP + 1.5, GROOVE],
    [WALL_CAP, capEdge],
    [WALL_CAP - 1, cap],
    [2.4, capEdge],
    [1, GROOVE],
  ] as const;
  const { context } = brush;
  for (const [width, colour] of bands) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    for (const ring of interiors.map((interior) => grow(interior, width / 2))) {
      context.strokeRect(ring.x, ring.y, ring.width, ring.height);
    }
  }
  for (const room of plan.rooms) paintRibs(brush, room);
}

/** Names the room on the lowest stretch of floor that no prop stands on. */
function paintStencil({ context }: Brush, plan: DeckPlan, room: PlanRoom): void {
  const places = pointsIn({ ...room, width: Math.max(1, room.width - 2) }).map((at) => ({
    ...at,
    width: 3,
    height: 1,
  }));
  const clear = places.filter(
    (place) => !pointsIn(place).some((tile) => plan.props.some((prop) => contains(prop, tile))),
  );
  const place = best(clear, (at) => at.y * room.width - Math.abs(middleOf(at).x - middleOf(room).x) / TILE);
  if (!place) return;
  const { x, y } = middleOf(place);
  Object.assign(context, {
    font: STENCIL_FONT,
    letterSpacing: '3px',
    textAlign: 'center',
    fillStyle: '#ffffff48',
  });
  context.fillText(room.kind.toUpperCase(), x, y + 5);
}

function paintFloor(brush: Brush, plan: DeckPlan, room: PlanRoom, livery: Livery): void {
  const tiles = pointsIn({ ...room, x: room.x - 1, width: room.width + 2 });
  for (const tile of tiles) brush.stampVariant(`floor-${room.kind}`, areaOf(tile));
  brush.stamp(`marking-${room.kind}`, middleOf(room));
  paintStencil(brush, plan, room);
  for (const tile of tiles) {
    if (brush.random.fraction() < FINISHES[livery].grime) brush.stampVariant('stain', middleOf(tile));
  }
  for (const { x, y } of tiles.filter((tile) => tile.y === room.y)) {
    brush.stampVariant(`face-${room.kind}`, { x: x * TILE, y: y * TILE - WALL_FACE });
  }
}

function paintDoorway(brush: Brush, plan: DeckPlan, door: PlanDoor): void {
  const { kind } = itemAt(plan.rooms, door.rooms[0]);
  const { x, y } = middleOf(door);
  const doorway = doorwayOf(door);
  brush.within(doorway, () => brush.stampVariant(`floor-${kind}`, areaOf(door)));
  if (door.wall === 'horizontal') return brush.stamp('sill', { x, y: y + 11 });

  brush.stamp('sill', { x, y, radians: Math.PI / 2 });
  const wallEnd = { ...doorway, y: doorway.y - WALL_CAP * 1.5, height: WALL_CAP * 1.5 };
  brush.fill(wallEnd, '#2c2544');
}

export function paintRooms(brush: Brush, plan: DeckPlan, livery: Livery): void {
  paintCaps(brush, plan, livery);
  for (const room of plan.rooms) brush.within(interiorOf(room), () => paintFloor(brush, plan, room, livery));
  for (const door of plan.doors) paintDoorway(brush, plan, door);
  for (const prop of plan.props) {
    const { x, y } = middleOf(prop);
    brush.stamp('shadow', { x, y: y + 7, scaleX: prop.width * 0.85, scaleY: prop.height * 0.65 });
  }
}
