import type { Point } from '../../../shared/core/geometry.ts';
import { LAYOUT } from '../../director/layout.ts';

function layoutScale(): number {
  return Math.min(innerWidth / LAYOUT.width, innerHeight / LAYOUT.height);
}

/** The window's size, in layout pixels. */
export function measureWindow(): { width: number; height: number } {
  return { width: innerWidth / layoutScale(), height: innerHeight / layoutScale() };
}

/** Where the pointer is, in layout pixels from the middle of the window. */
export function offsetOf({ clientX, clientY }: MouseEvent): Point {
  return { x: (clientX - innerWidth / 2) / layoutScale(), y: (clientY - innerHeight / 2) / layoutScale() };
}
