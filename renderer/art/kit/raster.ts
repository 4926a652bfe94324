/** Painting pixel by pixel, for what SVG does badly: clouds, fire and soft light. */
import type { Size } from '../picture.ts';

/** Rows of RGBA bytes, not premultiplied. */
export interface Raster extends Size {
  pixels: Uint8ClampedArray;
}

/** Channels run from 0 to 1, except in light that has yet to be exposed. */
export type Rgb = readonly [red: number, green: number, blue: number];
export type Rgba = readonly [...Rgb, alpha: number];

export const CLEAR: Rgba = [0, 0, 0, 0];

/** Calls `shade` at the centre of each pixel, with coordinates in layout pixels. */
export function paintRaster(size: Size, density: number, shade: (x: number, y: number) => Rgba): Raster {
  const [width, height] = [Math.round(size.width * density), Math.round(size.height * density)];
  const pixels = new Uint8ClampedArray(width * height * 4);
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const colour = shade((column + 0.5) / density, (row + 0.5) / density);
      pixels[at++] = colour[0] * 255;
      pixels[at++] = colour[1] * 255;
      pixels[at++] = colour[2] * 255;
      pixels[at++] = colour[3] * 255;
    }
  }
  return { width, height, pixels };
}

export function rgbFromHex(hex: string): Rgb {
  const channel = (at: number): number => Number.parseInt(hex.slice(at, at + 2), 16) / 255;
  return [channel(1), channel(3), channel(5)];
}

/** Sums coloured light, and then exposes it as film would: bright light saturates gently. */
export class Exposure {
  #red = 0;
  #green = 0;
  #blue = 0;

  add(colour: Rgb, amount: number): this {
    this.#red += colour[0] * amount;
    this.#green += colour[1] * amount;
    this.#blue += colour[2] * amount;
    return this;
  }

  develop(alpha = 1): Rgba {
    return [1 - Math.exp(-this.#red), 1 - Math.exp(-this.#green), 1 - Math.exp(-this.#blue), alpha];
  }
}

/** Eases from 0 at `from` to 1 at `to`, which may be either way round. */
export function smoothstep(from: number, to: number, value: number): number {
  const along = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return along * along * (3 - 2 * along);
}

/** A bell curve: 1 at no offset, and about a third at `width`. */
export function bell(offset: number, width: number): number {
  const ratio = offset / width;
  return Math.exp(-ratio * ratio);
}
