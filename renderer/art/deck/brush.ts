import type { Rect } from '../../../shared/core/geometry.ts';
import type { Random } from '../../../shared/core/random.ts';
import type { Atlas, Point, Size } from '../picture.ts';
import { numberedFrames } from './frames.ts';

/** The baked tiles, loaded. */
export interface TileSet {
  atlas: Atlas;
  image: CanvasImageSource;
}

interface Stamping extends Point {
  radians?: number;
  scaleX?: number;
  scaleY?: number;
}

export function createContext({ width, height }: Size): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!context) throw new Error(`No canvas of ${width} by ${height} pixels could be made.`);
  return context;
}

/** Puts baked tiles and flat colour on a canvas, in layout pixels. */
export class Brush {
  readonly context: CanvasRenderingContext2D;
  readonly random: Random;
  readonly #tiles: TileSet;

  constructor(context: CanvasRenderingContext2D, tiles: TileSet, random: Random) {
    this.context = context;
    this.random = random;
    this.#tiles = tiles;
  }

  /** Draws a frame with its pivot on a point. */
  stamp(name: string, { x, y, radians = 0, scaleX = 1, scaleY = 1 }: Stamping): void {
    const { atlas, image } = this.#tiles;
    const tile = atlas.frames[name];
    if (!tile) throw new Error(`There is no deck tile named ${name}.`);
    const { frame, pivot } = tile;
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.rotate(radians);
    context.scale(scaleX / atlas.density, scaleY / atlas.density);
    context.drawImage(
      image,
      frame.x,
      frame.y,
      frame.w,
      frame.h,
      -pivot.x * frame.w,
      -pivot.y * frame.h,
      frame.w,
      frame.h,
    );
    context.restore();
  }

  stampVariant(name: string, at: Stamping): void {
    this.stamp(this.random.pick(numberedFrames(this.#tiles.atlas, name)), at);
  }

  fill({ x, y, width, height }: Rect, colour: string): void {
    this.context.fillStyle = colour;
    this.context.fillRect(x, y, width, height);
  }

  /** Lets `paint` touch only what is inside an outline. */
  within(outline: Rect | Path2D, paint: () => void): void {
    const path = outline instanceof Path2D ? outline : new Path2D();
    if (!(outline instanceof Path2D)) path.rect(outline.x, outline.y, outline.width, outline.height);
    this.context.save();
    this.context.clip(path);
    paint();
    this.context.restore();
  }
}
