import { LAYOUT } from '../director/layout.ts';

/** The canvas, in device pixels. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  /** Device pixels to one layout pixel. */
  readonly zoom: number;
}

export function measureViewport(): Viewport {
  const width = Math.max(1, Math.round(innerWidth * devicePixelRatio));
  const height = Math.max(1, Math.round(innerHeight * devicePixelRatio));
  return { width, height, zoom: Math.min(width / LAYOUT.width, height / LAYOUT.height) };
}
