import Phaser from 'phaser';
import type { ShipPicture } from 'virtual:art';
import { shipPicture } from '../art/lookup.ts';
import type { PaletteColour } from '../art/palette.ts';
import type { Point } from '../director/layout.ts';
import { addLight } from './effects/light.ts';
import { shipTexture } from './textures.ts';

const BOB_PIXELS = 3;
const BOB_PERIOD_MS = 5200;

/** A baked ship with live engines and lamps, around its own centre and facing right. */
export class Ship extends Phaser.GameObjects.Container {
  readonly picture: ShipPicture;
  readonly hull: Phaser.GameObjects.Image;
  readonly #flames: Phaser.GameObjects.Image[] = [];
  readonly #lamps: Phaser.GameObjects.Image[] = [];
  readonly #phase = Math.random() * Phaser.Math.TAU;

  constructor(scene: Phaser.Scene, key: string, engine: PaletteColour, plume = 5) {
    super(scene);
    this.picture = shipPicture(key);
    for (const { size, ...at } of this.picture.jets) {
      const flame = addLight(scene, {
        shape: 'flame',
        colour: engine,
        at,
        width: size * plume,
        height: size * 1.6,
      });
      this.#flames.push(flame.setOrigin(1, 0.5));
      this.add([
        addLight(scene, { shape: 'glow', colour: engine, at, width: size * 6, height: size * 4.5 }),
        flame,
      ]);
    }
    const { width, height, lamps } = this.picture;
    this.hull = scene.add.image(0, 0, shipTexture(key)).setDisplaySize(width, height);
    this.#lamps = lamps.map(({ size, x, y }) =>
      addLight(scene, { shape: 'glow', colour: engine, at: { x, y }, width: size }),
    );
    this.add([this.hull, ...this.#lamps]);
    scene.add.existing(this);
  }

  /** Flickers the engines, and gives how far the ship has floated from its spot. */
  idle(now: number): number {
    const beat = (now / BOB_PERIOD_MS) * Phaser.Math.TAU + this.#phase;
    for (const flame of this.#flames) flame.setAlpha(Phaser.Math.FloatBetween(0.82, 1));
    for (const lamp of this.#lamps) lamp.setAlpha(0.7 + 0.2 * Math.sin(beat * 2));
    return Math.sin(beat) * BOB_PIXELS;
  }

  /** Leaves the bare hull, with no engine or lamp alight. */
  powerDown(): void {
    for (const part of this.list)
      if (part instanceof Phaser.GameObjects.Image) part.setVisible(part === this.hull);
  }

  /** Where one of its guns is now. */
  muzzle(index = 0): Point {
    const { muzzles } = this.picture;
    const { x = 0, y = 0 } = muzzles[index % muzzles.length] ?? {};
    return { x: this.x + x * Math.sign(this.scaleX), y: this.y + y };
  }
}
