import type { NodeView } from '../../../../shared/run/view/types.ts';
import type { Point } from '../../../director/layout.ts';

const FIRST_COLUMN = 240;
const COLUMN_GAP = 126;
/** The boss is drawn large, so it stands further off. */
const BOSS_SETBACK = 44;
const LANES = { top: 96, height: 524 } as const;
/** The fleet comes no nearer than this to the Rocket, and shows at least this much of itself. */
const FRONT = { nearest: 52, least: 112, step: 62, bow: 64 } as const;
const MIDDLE = LANES.top + LANES.height / 2;

export function placeOf({ kind, column, lane }: NodeView): Point {
  return {
    x: FIRST_COLUMN + column * COLUMN_GAP + (kind === 'boss' ? BOSS_SETBACK : 0),
    y: LANES.top + (lane * LANES.height) / 100,
  };
}

function radiusOf({ kind, state }: NodeView): number {
  if (kind === 'boss') return 84;
  return state === 'here' ? 42 : 30;
}

/** A route, which stops short of the nodes at its ends. */
export function routeBetween(
  from: NodeView,
  to: NodeView,
): { start: Point; length: number; degrees: number } {
  const [a, b] = [placeOf(from), placeOf(to)];
  const angle = Math.atan2(b.y - a.y, b.x - a.x);
  return {
    start: { x: a.x + Math.cos(angle) * radiusOf(from), y: a.y + Math.sin(angle) * radiusOf(from) },
    length: Math.hypot(b.x - a.x, b.y - a.y) - radiusOf(from) - radiusOf(to),
    degrees: (angle * 180) / Math.PI,
  };
}

/** How far the front lies from its foremost point, at a height. It bows, like a wave. */
export function bowAt(y: number): number {
  return Math.sin(y / 46) * 4 - ((y - MIDDLE) / 300) ** 2 * FRONT.bow;
}

/** The foremost point of the fleet, when the Rocket is at `x` and `lead` steps ahead. */
export function frontBehind(x: number, lead: number): number {
  return Math.max(FRONT.least, x - FRONT.nearest - lead * FRONT.step);
}

/** The same, one jump on. */
export function nextFrontBehind(x: number, lead: number): number {
  return frontBehind(x + COLUMN_GAP, lead);
}
