import type Phaser from 'phaser';
import { sprites, type Atlas, type Picture } from 'virtual:art';
import { shipPicture } from '../art/lookup.ts';
import type { Size } from '../art/picture.ts';

/** Effects are soft, small or gone in a moment, so one density does for every screen. */
const SPRITE_DENSITY = 1.5;
/** As dense as ships are baked. */
const SHIP_DENSITY = 3;
/** A ship floats between pixels, and stays sharp there only if it has some to spare. */
const OVERSAMPLING = 2;

function resized(source: ImageBitmapSource, { width, height }: Size, scale: number): Promise<ImageBitmap> {
  return createImageBitmap(source, {
    resizeWidth: Math.max(1, Math.round(width * scale)),
    resizeHeight: Math.max(1, Math.round(height * scale)),
    resizeQuality: 'high',
  });
}

/** Decodes a picture, off the main thread, at `density` device pixels to each of its layout pixels. */
export async function decode(picture: Picture, density: number): Promise<ImageBitmap> {
  const response = await fetch(picture.url);
  return resized(await response.blob(), picture, density);
}

export function paint(
  width: number,
  height: number,
  draw: (context: CanvasRenderingContext2D) => void,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser has run out of canvases.');
  draw(context);
  return canvas;
}

/**
 * Loads baked pictures into Phaser close to the size at which they are drawn. The Canvas renderer
 * has no mipmaps, and would shrink a dense picture into jagged lines.
 */
export class TextureStore {
  readonly #manager: Phaser.Textures.TextureManager;
  readonly #loads = new Map<string, { density: number; done: Promise<void> }>();

  constructor(manager: Phaser.Textures.TextureManager) {
    this.#manager = manager;
  }

  /** Puts a canvas under a key, in place of whatever was there. */
  put(key: string, canvas: HTMLCanvasElement): void {
    this.drop(key);
    // `addCanvas` would also keep a copy of every pixel in script memory.
    this.#manager
      .create(key, canvas, canvas.width, canvas.height)
      ?.add('__BASE', 0, 0, 0, canvas.width, canvas.height);
  }

  drop(key: string): void {
    if (this.#manager.exists(key)) this.#manager.remove(key);
  }

  load(key: string, picture: Picture, density: number): Promise<void> {
    return this.#once(key, density, async () => this.#putBitmap(key, await decode(picture, density)));
  }

  /** Its frames keep their pivots, and are to be scaled by one over `density`. */
  loadAtlas(key: string, atlas: Atlas, density: number): Promise<void> {
    return this.#once(key, density, async () => {
      const file = await createImageBitmap(await (await fetch(atlas.url)).blob());
      const scale = density / atlas.density;
      const bitmap = await resized(file, file, scale);
      const [across, down] = [bitmap.width / file.width, bitmap.height / file.height];
      file.close();
      this.#putBitmap(key, bitmap);
      const texture = this.#manager.get(key);
      for (const [name, { frame, pivot }] of Object.entries(atlas.frames)) {
        const added = texture.add(
          name,
          0,
          frame.x * across,
          frame.y * down,
          frame.w * across,
          frame.h * down,
        );
        if (added) Object.assign(added, { customPivot: true, pivotX: pivot.x, pivotY: pivot.y });
      }
    });
  }

  /** `zoom` is the device pixels that it will cover for each of its layout pixels. */
  loadShip(key: string, zoom: number): Promise<void> {
    return this.load(shipTexture(key), shipPicture(key), Math.min(SHIP_DENSITY, zoom * OVERSAMPLING));
  }

  async loadSprites(): Promise<void> {
    await Promise.all(
      Object.entries(sprites).map(([key, picture]) => this.load(key, picture, SPRITE_DENSITY)),
    );
  }

  #once(key: string, density: number, load: () => Promise<void>): Promise<void> {
    const earlier = this.#loads.get(key);
    if (earlier?.density === density) return earlier.done;
    const done = load();
    this.#loads.set(key, { density, done });
    return done;
  }

  #putBitmap(key: string, bitmap: ImageBitmap): void {
    this.put(
      key,
      paint(bitmap.width, bitmap.height, (context) => context.drawImage(bitmap, 0, 0)),
    );
    bitmap.close();
  }
}

export function shipTexture(key: string): string {
  return `ship:${key}`;
}
