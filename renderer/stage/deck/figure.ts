import type Phaser from 'phaser';
import type { FigurePicture } from 'virtual:art';
import type { Point } from '../../../shared/core/geometry.ts';
import type { UnitView } from '../../../shared/deck/view/types.ts';
import { poseFigure, type Action } from '../../art/deck/pose.ts';
import { figurePicture } from '../../art/lookup.ts';
import { figureTexture, showFrame, type DeckPictures } from './pictures.ts';
import { DEPTH, depthAt } from './space.ts';

type Image = Phaser.GameObjects.Image;

type Ring = 'ally' | 'enemy' | 'neutral' | 'selected';

export const RINGS: Readonly<Record<UnitView['side'], Ring>> = {
  friend: 'ally',
  foe: 'enemy',
  neutral: 'neutral',
};

/** Straight up or down, a figure keeps to the side that it was facing. */
const SIDEWAYS = 0.05;

/** One fighter: a body, the arm that holds its weapon, and a ring on the floor. */
export class Figure {
  readonly picture: FigurePicture;
  feet: Point = { x: 0, y: 0 };
  /** Where its shots leave, as last drawn. */
  muzzle: Point | undefined;
  readonly #scale: number;
  readonly #body: Image;
  readonly #arm: Image;
  readonly #ring: Image;
  #side = 1;

  constructor(scene: Phaser.Scene, pictures: DeckPictures, key: string) {
    this.picture = figurePicture(key);
    this.#scale = 1 / pictures.density;
    this.#body = scene.add.image(0, 0, figureTexture(key));
    this.#arm = scene.add.image(0, 0, figureTexture(key));
    this.#ring = pictures.addProp('ring-shadow', this.feet, DEPTH.rings);
  }

  /** The angle at which to aim for this direction. With none, the way that it last faced. */
  turn({ x, y }: Point = { x: 0, y: 0 }): number {
    if (Math.abs(x) > SIDEWAYS) this.#side = Math.sign(x);
    return Math.atan2(y, this.#side * Math.max(Math.abs(x), SIDEWAYS));
  }

  draw(feet: Point, action: Action, ring: Ring | null): void {
    const { facing, body, arm } = poseFigure(this.picture, action);
    const depth = depthAt(feet.y + (action.pose === 'sleep' ? 1 : 0));
    const put = (image: Image, frame: string, { x, y }: Point): void => {
      showFrame(image, frame);
      image.setPosition(feet.x + x, feet.y + y).setScale(facing * this.#scale, this.#scale);
      if (image.depth !== depth) image.setDepth(depth);
    };
    this.feet = feet;
    this.muzzle = arm && { x: feet.x + arm.muzzle.x, y: feet.y + arm.muzzle.y };
    put(this.#body, body, { x: 0, y: 0 });
    this.#arm.setVisible(arm !== undefined);
    if (arm) put(this.#arm.setRotation(arm.rotation), arm.frame, arm);
    this.#ring.setVisible(ring !== null).setPosition(feet.x, feet.y);
    if (ring) showFrame(this.#ring, `ring-${ring}`);
  }

  fade(alpha: number): void {
    this.#body.setAlpha(alpha);
  }

  destroy(): void {
    for (const image of [this.#body, this.#arm, this.#ring]) image.destroy();
  }
}
