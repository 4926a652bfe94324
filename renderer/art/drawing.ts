/** What the baker receives from this folder. */
import type { Raster } from './kit/raster.ts';
import type { Frame, Markup, Placement } from './kit/svg.ts';
import type { FigureRig, Fittings, Point, Size } from './picture.ts';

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

/** One frame of an atlas. The origin of `frame` becomes its pivot, and empty margins are trimmed. */
export interface Cutout {
  frame: Frame;
  layer: Layer;
}

/** A cutout in a collage, with its placements from the outermost inwards. */
export interface Piece {
  cutout: Cutout;
  placements: Placement[];
}

/** A frame pasted together from cutouts, each of which is rendered only once however often it is used. */
export interface Collage {
  frame: Frame;
  pieces: Piece[];
}

export interface AtlasDrawing {
  density: number;
  frames: Record<string, Cutout | Collage>;
}

export interface FigureDrawing extends AtlasDrawing, FigureRig {}
