/** What the baker receives from this folder. */
import type { Raster } from './kit/raster.ts';
import type { Markup } from './kit/svg.ts';
import type { Fittings, Point, Size } from './picture.ts';

/** An SVG document or an array of pixels, stretched over the whole drawing. */
export type Layer = string | Raster;

export interface Drawing extends Size {
  /** File pixels for each layout pixel. */
  density: number;
  /** Gives the layers, bottom first. It is a function so that a cached drawing costs nothing. */
  paint: () => Layer[];
}

export interface SkyDrawing extends Drawing {
  sun: Point;
}

/** A ship facing right, in its own units around any origin: the baker measures and centres it. */
export interface ShipDrawing extends Fittings {
  /** Layout pixels for each unit. */
  scale: number;
  /** The solid parts, back to front. They are weathered and shaded as one. */
  body: Markup;
  /** The parts that shine. They go over the body, with a glow. */
  lights: Markup;
}
