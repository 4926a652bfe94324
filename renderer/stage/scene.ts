import Phaser from 'phaser';
import { LAYOUT, type Point } from '../director/layout.ts';
import { paintBackdrop } from './backdrop.ts';
import type { TextureStore } from './textures.ts';
import type { Viewport } from './viewport.ts';

/** The stage holds one scene at a time. */
export const SCENE_KEY = 'current';
const BACKDROP = 'backdrop';

export interface StageServices {
  readonly store: TextureStore;
  readonly viewport: Viewport;
  /** Asks for a frame now, when the stage may be idling. */
  readonly wake: () => void;
}

/** A scene drawn in layout pixels over a sky. The stage loads it, and only then starts it. */
export abstract class StageScene extends Phaser.Scene {
  protected readonly services: StageServices;
  readonly #sky: string;
  #backdrop: Phaser.GameObjects.Image | undefined;

  constructor(services: StageServices, sky: string) {
    super(SCENE_KEY);
    this.services = services;
    this.#sky = sky;
  }

  /** Whether anything moves that needs every frame. A scene that only drifts is drawn less often. */
  get isBusy(): boolean {
    return this.tweens.tweens.length > 0;
  }

  async prepare(): Promise<void> {
    const { store, viewport } = this.services;
    const [backdrop] = await Promise.all([
      paintBackdrop(this.#sky, viewport),
      store.loadSprites(),
      this.loadPictures(),
    ]);
    store.put(BACKDROP, backdrop);
  }

  create(): void {
    this.#backdrop = this.add.image(0, 0, BACKDROP);
    this.look({ x: LAYOUT.width / 2, y: LAYOUT.height / 2 }, 1);
    this.build();
  }

  /** Puts a point in the middle of the window, and magnifies all but the sky. */
  protected look({ x, y }: Point, magnification: number): void {
    const zoom = this.services.viewport.zoom * magnification;
    this.cameras.main.setZoom(zoom).centerOn(x, y);
    this.#backdrop?.setPosition(x, y).setScale(1 / zoom);
  }

  /** Runs `dispose` when the scene is taken off the stage. */
  protected own(dispose: () => void): void {
    this.events.once(Phaser.Scenes.Events.DESTROY, dispose);
  }

  protected abstract loadPictures(): Promise<unknown>;
  protected abstract build(): void;
}
