import type { Signal } from '@preact/signals';
import Phaser from 'phaser';
import type { StatusKey } from '../../../shared/battle/model/keys.ts';
import type { CharacterView } from '../../../shared/battle/view/types.ts';
import type { PaletteColour } from '../../art/palette.ts';
import { facingOf } from '../../director/battle/formation.ts';
import type { Point } from '../../director/layout.ts';
import { addLight, type LightShape } from '../effects/light.ts';
import { wreck } from '../run/wreck.ts';
import { Ship } from '../ship.ts';
import type { TextureStore } from '../textures.ts';

const OFF_STAGE = 900;
/** How far a hulk heels over, in radians. */
const LIST = 0.14;

/** The statuses that show on the ship itself: a light's shape and colour, and its size against the hull's. */
const AURAS: Partial<Record<StatusKey, readonly [LightShape, PaletteColour, number]>> = {
  burning: ['glow', 'plasma', 1.8],
  exposed: ['glow', 'radiation', 1.3],
  stunned: ['bolt', 'ion', 0.9],
  overcharged: ['glow', 'white', 1.2],
  lockedOn: ['ring', 'radiation', 0.7],
  enraged: ['glow', 'enemy', 2.2],
  hacked: ['glow', 'ally', 1.8],
};

/** A ship in a battle: it holds its spot, shows its state, and can be thrown about by animations. */
export class Combatant {
  readonly ship: Ship;
  readonly spot: Point;
  isHulk = false;
  /** Tweened by animations, and zero at rest. */
  readonly #offset = { x: 0, y: 0 };
  readonly #scene: Phaser.Scene;
  readonly #drift: Signal<number>;
  readonly #shield: Phaser.GameObjects.Image;
  readonly #auras = new Map<StatusKey, Phaser.GameObjects.Image>();

  constructor(scene: Phaser.Scene, character: CharacterView, spot: Point, drift: Signal<number>) {
    this.#scene = scene;
    this.#drift = drift;
    this.spot = spot;
    this.ship = new Ship(scene, character.key, character.home === 'player' ? 'engine' : 'enemy');
    this.ship.setPosition(spot.x, spot.y).setDepth(character.size === 'flagship' ? 1 : 2);
    const { width, height } = this.ship.picture.hull;
    const bubble = { at: { x: 0, y: 0 }, width: width * 1.22 + 16, height: height * 1.22 + 24 };
    this.#shield = addLight(scene, { shape: 'bubble', colour: 'selection', ...bubble }).setAlpha(0.55);
    this.ship.add(this.#shield);
    this.reflect(character);
  }

  get facing(): number {
    return Math.sign(this.ship.scaleX);
  }

  /** About how wide it is, for sizing effects. */
  get bulk(): number {
    const { width, height } = this.ship.picture.hull;
    return (width + height) / 2;
  }

  reflect(character: CharacterView): void {
    const has = (key: StatusKey): boolean => character.statuses.some((status) => status.key === key);
    this.ship.setScale(facingOf(character), 1);
    this.ship.hull.setAlpha(has('phased') ? 0.55 : 1);
    this.#shield.setVisible(character.shield > 0);
    for (const { key } of character.statuses) this.#addAura(key);
    for (const [key, aura] of this.#auras) aura.setVisible(has(key));
  }

  /** Leaves it dark, burning and adrift, for good. */
  cripple(store: TextureStore): void {
    this.isHulk = true;
    this.ship.powerDown();
    wreck(this.ship, store, 'burning');
    this.#scene.tweens.add({ targets: this.ship, rotation: LIST, duration: 1600, ease: 'Sine.Out' });
  }

  update(now: number): void {
    const bob = this.ship.idle(now);
    this.#drift.value = Math.round(bob);
    this.ship.setPosition(this.spot.x + this.#offset.x, this.spot.y + this.#offset.y + bob);
    for (const aura of this.#auras.values()) aura.setAlpha(Phaser.Math.FloatBetween(0.55, 0.85));
  }

  /** Moves by `by` and comes back. It gets there `ms` after `delay`. */
  lunge(by: Point, ms: number, delay = 0, ease = 'Quad.Out'): void {
    this.settle();
    this.#scene.tweens.chain({
      targets: this.#offset,
      tweens: [
        { ...by, duration: ms, delay, ease },
        { x: 0, y: 0, duration: 320, ease: 'Sine.InOut' },
      ],
    });
  }

  get isAtRest(): boolean {
    return !this.#scene.tweens.isTweening(this.#offset);
  }

  flyIn(): void {
    this.#offset.x = -this.facing * OFF_STAGE;
    this.#scene.tweens.add({ targets: this.#offset, x: 0, y: 0, duration: 520, ease: 'Expo.Out' });
  }

  settle(): void {
    this.#scene.tweens.killTweensOf(this.#offset);
    Object.assign(this.#offset, { x: 0, y: 0 });
  }

  destroy(): void {
    this.settle();
    this.#scene.tweens.killTweensOf(this.ship);
    this.ship.destroy();
  }

  #addAura(key: StatusKey): void {
    const aura = AURAS[key];
    if (!aura || this.#auras.has(key)) return;
    const [shape, colour, scale] = aura;
    const width = Math.min(this.bulk, 200) * scale;
    const light = addLight(this.#scene, {
      shape,
      colour,
      at: { x: 0, y: 0 },
      width,
      height: shape === 'bolt' ? width / 3 : width,
    });
    this.#auras.set(key, light);
    this.ship.add(light);
  }
}
