import type Phaser from 'phaser';
import type { Point } from '../director/layout.ts';
import { StageScene, type StageServices } from './scene.ts';
import { Ship } from './ship.ts';

export interface Pose extends Point {
  readonly key: string;
  readonly scale: number;
  readonly side: 'friend' | 'foe';
}

/** Ships posed against a sky, behind a menu. */
export interface Tableau {
  readonly sky: string;
  /** In radians. */
  readonly tilt: number;
  readonly poses: readonly Pose[];
}

export function loadPoses({ store, viewport }: StageServices, poses: readonly Pose[]): Promise<unknown> {
  // A kind of ship that appears twice has one texture, at the larger of its sizes.
  const largestLast = poses.toSorted((a, b) => a.scale - b.scale);
  const scales = new Map(largestLast.map(({ key, scale }) => [key, scale]));
  return Promise.all([...scales].map(([key, scale]) => store.loadShip(key, scale * viewport.zoom)));
}

/** A ship that floats around its spot. */
export class PosedShip extends Ship {
  readonly #pose: Pose;

  constructor(scene: Phaser.Scene, pose: Pose, tilt: number) {
    const isFriend = pose.side === 'friend';
    super(scene, pose.key, isFriend ? 'engine' : 'enemy', 7);
    this.#pose = pose;
    this.setScale(isFriend ? pose.scale : -pose.scale, pose.scale).setRotation(tilt);
  }

  float(): void {
    const { x, y, scale } = this.#pose;
    this.setPosition(x, y + this.idle(performance.now()) * scale);
  }
}

export class TableauScene extends StageScene {
  readonly #tableau: Tableau;
  #ships: PosedShip[] = [];

  constructor(services: StageServices, tableau: Tableau) {
    super(services, tableau.sky);
    this.#tableau = tableau;
  }

  protected loadPictures(): Promise<unknown> {
    return loadPoses(this.services, this.#tableau.poses);
  }

  protected build(): void {
    const { poses, tilt } = this.#tableau;
    this.#ships = poses.map((pose) => new PosedShip(this, pose, tilt));
  }

  override update(): void {
    for (const ship of this.#ships) ship.float();
  }
}
