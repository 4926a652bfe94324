import { contains, grow } from '../../../shared/core/geometry.ts';
import { itemAt } from '../../../shared/core/lists.ts';
import type { DeckPlan } from '../../../shared/deck/plan/types.ts';
/** Paints the outside of the ship, over which the rooms are then laid. */
import type { Point } from '../picture.ts';
import { Brush } from './brush.ts';
import type { Livery } from './livery.ts';
import { ENGINE, interiorOf, TILE, WALL_CAP } from './metrics.ts';
import type { Outline } from './outline.ts';

const ARMOUR_LENGTH = 120;
const BARE_SKIN = 0.2;

/** One side of the hull. The pieces are drawn for the top, so the bottom's are flipped. */
interface Side {
  corners: readonly Point[];
  scaleY: 1 | -1;
}

interface Edge {
  from: Point;
  to: Point;
  radians: number;
}

function edgesOf(corners: readonly Point[]): Edge[] {
  return corners.slice(1).map((to, index) => {
    const from = itemAt(corners, index);
    return { from, to, radians: Math.atan2(to.y - from.y, to.x - from.x) };
  });
}

function paintSkin(brush: Brush, plan: DeckPlan, { top, bottom, bounds }: Outline, livery: Livery): void {
  const shape = new Path2D();
  for (const { x, y } of [...top, ...bottom.toReversed()]) shape.lineTo(x, y);
  const rooms = plan.rooms.map((room) => grow(interiorOf(room), WALL_CAP + 1));
  brush.context.fillStyle = '#131626';
  brush.context.fill(shape);
  brush.within(shape, () => {
    for (let row = 0; row * TILE < bounds.height; row++) {
      const y = bounds.y + row * TILE;
      for (let x = bounds.x - (row % 2) * TILE; x < bounds.x + bounds.width; x += 2 * TILE) {
        const far = { x: x + 2 * TILE, y: y + TILE };
        if (rooms.some((room) => contains(room, { x, y }) && contains(room, far))) continue;
        if (brush.random.fraction() < BARE_SKIN) brush.stamp('innards', { x, y });
        else brush.stampVariant(`${livery}-skin`, { x, y });
      }
    }
  });
}

function paintPlating(brush: Brush, name: string, { from, to, radians }: Edge, scaleY: number): void {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const count = Math.max(1, Math.round(length / ARMOUR_LENGTH));
  for (let plate = 0; plate < count; plate++) {
    const x = from.x + ((to.x - from.x) * plate) / count;
    const y = from.y + ((to.y - from.y) * plate) / count;
    brush.stamp(name, { x, y, radians, scaleX: length / count / ARMOUR_LENGTH, scaleY });
  }
}

function paintArmour(brush: Brush, { corners, scaleY }: Side, livery: Livery): void {
  const edges = edgesOf(corners);
  for (const edge of edges)
    paintPlating(brush, `${livery}-${edge.radians === 0 ? 'armour' : 'slope'}`, edge, scaleY);
  for (const [index, { from, radians }] of edges.entries()) {
    const before = edges[index - 1]?.radians ?? (-scaleY * Math.PI) / 2;
    brush.stamp(`${livery}-joint`, { ...from, radians: (before + radians) / 2, scaleY });
  }
}

/** A fin at the stern, and guns on every shoulder where the hull narrows toward the bow. */
function paintOutworks(brush: Brush, { corners, scaleY }: Side, livery: Livery): void {
  brush.stamp(`${livery}-fin`, { ...itemAt(corners, 0), scaleY });
  const edges = edgesOf(corners);
  for (const [index, { from, radians }] of edges.entries()) {
    const keepsNarrowing = edges.slice(index).every((ahead) => ahead.radians * scaleY >= 0);
    if (radians !== 0 && keepsNarrowing) {
      brush.stamp(`${livery}-battery`, { x: from.x - TILE, y: from.y, scaleY });
    }
  }
}

export function paintHull(brush: Brush, plan: DeckPlan, outline: Outline, livery: Livery): void {
  const { top, bottom, jets, nose } = outline;
  const sides: Side[] = [
    { corners: top, scaleY: 1 },
    { corners: bottom, scaleY: -1 },
  ];
  for (const side of sides) paintOutworks(brush, side, livery);
  paintSkin(brush, plan, outline, livery);
  const stern = { from: itemAt(bottom, 0), to: itemAt(top, 0), radians: -Math.PI / 2 };
  paintPlating(brush, `${livery}-slope`, stern, 1);
  for (const { x, y } of jets) brush.stamp(`${livery}-engine`, { x: x + ENGINE.length, y });
  for (const side of sides) paintArmour(brush, side, livery);
  brush.stamp(`${livery}-prow`, nose);
}
