import Phaser from 'phaser';
import type { PaletteColour } from '../../art/palette.ts';
import type { Point } from '../../director/layout.ts';
import { addLight, type LightSpec } from './light.ts';

const DEPTH = 1000;
const { Between, FloatBetween, Angle, Distance } = Phaser.Math;

type Image = Phaser.GameObjects.Image;

export interface Timing {
  readonly ms: number;
  readonly delay?: number;
}

type Change = Omit<Phaser.Types.Tweens.TweenBuilderConfig, 'targets'>;

function away(from: Point, angle: number, distance: number): Point {
  return { x: from.x + Math.cos(angle) * distance, y: from.y + Math.sin(angle) * distance };
}

/** The short-lived sprites that every animation is made of. Each removes itself, and all can be cut at once. */
export class Effects {
  readonly scene: Phaser.Scene;
  readonly #live = new Set<Image>();

  constructor(scene: Phaser.Scene) {
    this.scene = scene;
  }

  /** How many sprites are alive. */
  get count(): number {
    return this.#live.size;
  }

  clear(): void {
    for (const image of this.#live) {
      this.scene.tweens.killTweensOf(image);
      image.destroy();
    }
    this.#live.clear();
  }

  /** Shows the image for the length of one tween. */
  animate(image: Image, { ms, delay = 0 }: Timing, change: Change): Image {
    this.#live.add(image.setDepth(DEPTH).setVisible(delay === 0));
    this.scene.tweens.add({
      ...change,
      targets: image,
      duration: ms,
      delay,
      onStart: () => image.setVisible(true),
      onComplete: () => {
        this.#live.delete(image);
        image.destroy();
      },
    });
    return image;
  }

  /** A light that grows, or shrinks, to `growth` times its size as it fades. */
  flash(spec: LightSpec, timing: Timing, growth = 1.3): Image {
    const image = addLight(this.scene, spec);
    const size = { scaleX: image.scaleX * growth, scaleY: image.scaleY * growth };
    return this.animate(image, timing, { ...size, alpha: { value: 0, ease: 'Quad.In' }, ease: 'Cubic.Out' });
  }

  /** A coloured halo around a white core. */
  bloom(colour: PaletteColour, at: Point, size: number, timing: Timing): void {
    this.flash({ shape: 'glow', colour, at, width: size }, timing);
    this.flash({ shape: 'glow', colour: 'white', at, width: size * 0.4 }, timing);
  }

  shockwave(colour: PaletteColour, at: Point, size: number, timing: Timing): void {
    this.flash({ shape: 'ring', colour, at, width: size / 8 }, timing, 8);
  }

  /** Light drawn inward, as a weapon winds up. */
  gather(colour: PaletteColour, at: Point, size: number, timing: Timing): void {
    this.flash({ shape: 'ring', colour, at, width: size }, timing, 0.1);
    const core = addLight(this.scene, { shape: 'glow', colour, at, width: size * 1.6 });
    this.animate(core, timing, { alpha: { from: 0, to: 1 } });
  }

  line(
    spec: Pick<LightSpec, 'shape' | 'colour'>,
    from: Point,
    to: Point,
    thickness: number,
    timing: Timing,
  ): void {
    const image = addLight(this.scene, {
      ...spec,
      at: from,
      width: Distance.BetweenPoints(from, to),
      height: thickness,
    });
    image.setOrigin(0, 0.5).setRotation(Angle.BetweenPoints(from, to));
    this.animate(image, timing, { scaleY: image.scaleY * 0.2, alpha: 0, ease: 'Cubic.In' });
  }

  /** Flies an image nose first, bowed `bend` pixels off the straight line. */
  fly(image: Image, from: Point, to: Point, bend: number, timing: Timing): void {
    const middle = new Phaser.Math.Vector2((from.x + to.x) / 2, (from.y + to.y) / 2 + bend * 2);
    const path = new Phaser.Curves.QuadraticBezier(
      new Phaser.Math.Vector2(from),
      middle,
      new Phaser.Math.Vector2(to),
    );
    const place = (progress: number): void => {
      const { x, y } = path.getPoint(progress);
      image.setPosition(x, y).setRotation(path.getTangent(progress).angle());
    };
    place(0);
    this.animate(image, timing, {
      alpha: 1,
      onUpdate: (tween: Phaser.Tweens.Tween) => place(tween.progress),
    });
  }

  sparks(colour: PaletteColour, at: Point, count: number, reach: number): void {
    for (let spark = 0; spark < count; spark++) {
      const angle = Phaser.Math.Angle.Random();
      const image = addLight(this.scene, { shape: 'spark', colour, at, width: Between(18, 40), height: 8 });
      const to = away(at, angle, reach * FloatBetween(0.4, 1));
      this.animate(
        image.setRotation(angle),
        { ms: Between(260, 520) },
        { ...to, alpha: 0, ease: 'Cubic.Out' },
      );
    }
  }

  /** Throws a solid sprite outward, spinning and swelling by `growth`. */
  scatter(texture: string, at: Point, size: number, reach: number, timing: Timing, growth = 1): void {
    const image = this.scene.add.image(at.x, at.y, texture).setRotation(Angle.Random());
    image.setScale(size / image.width);
    this.animate(image, timing, {
      ...away(at, Angle.Random(), reach * FloatBetween(0.3, 1)),
      rotation: image.rotation + FloatBetween(-2, 2),
      scale: image.scale * growth,
      alpha: { value: 0, ease: 'Quad.In' },
      ease: 'Cubic.Out',
    });
  }

  explode(at: Point, size: number): void {
    for (let puff = 0; puff < 4; puff++) this.scatter('smoke', at, size * 0.6, size * 0.5, { ms: 1100 }, 2);
    for (let plate = 0; plate < 10; plate++) {
      this.scatter(`debris-${plate % 4}`, at, Between(14, 22) + size / 14, size * 1.3, {
        ms: Between(900, 1400),
      });
    }
    for (let puff = 0; puff < 6; puff++) {
      this.scatter('fireball', at, size * 0.45, size * 0.45, { ms: 560, delay: puff * 45 }, 2);
    }
    this.bloom('plasma', at, size * 4, { ms: 600 });
    this.shockwave('sun', at, size * 2.6, { ms: 560 });
    this.sparks('sun', at, 16, size * 1.5);
  }

  shake(strength: number, ms: number): void {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const camera = this.scene.cameras.main;
    // Phaser's intensity is a share of the canvas, which it then scales by the zoom twice over.
    camera.shake(ms, strength / camera.width / camera.zoom, true);
  }
}
