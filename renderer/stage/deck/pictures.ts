import type Phaser from 'phaser';
import { deckTiles, props } from 'virtual:art';
import type { Point } from '../../../shared/core/geometry.ts';
import type { TileSet } from '../../art/deck/brush.ts';
import { loadTileSet } from '../../art/deck/paint.ts';
import { figurePicture } from '../../art/lookup.ts';
import type { TextureStore } from '../textures.ts';

const PROPS = 'props';
/** Pictures have pixels to spare, since figures move between pixels and the camera zooms in. */
const OVERSAMPLING = 1.5;

let tiles: TileSet | undefined;

export function figureTexture(key: string): string {
  return `figure:${key}`;
}

/** The atlases that a deck is drawn from, all at one density. */
export class DeckPictures {
  readonly store: TextureStore;
  /** Device pixels to each layout pixel. */
  readonly density: number;
  readonly #scene: Phaser.Scene;

  /** `zoom` is the device pixels that each layout pixel will usually cover. */
  constructor(scene: Phaser.Scene, store: TextureStore, zoom: number) {
    this.#scene = scene;
    this.store = store;
    this.density = Math.min(zoom * OVERSAMPLING, props.density);
  }

  get tiles(): TileSet {
    if (!tiles) throw new Error('The deck’s tiles have not been loaded.');
    return tiles;
  }

  async load(figures: readonly string[]): Promise<void> {
    const { store, density } = this;
    [tiles] = await Promise.all([
      tiles ?? loadTileSet(deckTiles),
      store.loadAtlas(PROPS, props, density),
      ...figures.map((key) => store.loadAtlas(figureTexture(key), figurePicture(key), density)),
    ]);
  }

  addProp(frame: string, { x, y }: Point, depth: number): Phaser.GameObjects.Image {
    return this.#scene.add
      .image(x, y, PROPS, frame)
      .setScale(1 / this.density)
      .setDepth(depth);
  }
}

/** Phaser does a good deal of work in `setFrame`, even for the frame that is already there. */
export function showFrame(image: Phaser.GameObjects.Image, frame: string): void {
  if (image.frame.name !== frame) image.setFrame(frame);
}
