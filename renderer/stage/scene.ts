import Phaser from 'phaser';
import { LAYOUT } from '../director/layout.ts';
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
    const { zoom } = this.services.viewport;
    const centre = [LAYOUT.width / 2, LAYOUT.height / 2] as const;
    this.cameras.main.setZoom(zoom).centerOn(...centre);
    this.add.image(...centre, BACKDROP).setScale(1 / zoom);
    this.build();
  }

  /** Runs `dispose` when the scene is taken off the stage. */
  protected own(dispose: () => void): void {
    this.events.once(Phaser.Scenes.Events.DESTROY, dispose);
  }

  protected abstract loadPictures(): Promise<unknown>;
  protected abstract build(): void;
}
