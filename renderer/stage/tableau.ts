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

export class TableauScene extends StageScene {
  readonly #tableau: Tableau;
  #ships: { ship: Ship; pose: Pose }[] = [];

  constructor(services: StageServices, tableau: Tableau) {
    super(services, tableau.sky);
    this.#tableau = tableau;
  }

  protected loadPictures(): Promise<unknown> {
    const { store, viewport } = this.services;
    // A kind of ship that appears twice has one texture, at the larger of its sizes.
    const largestLast = this.#tableau.poses.toSorted((a, b) => a.scale - b.scale);
    const scales = new Map(largestLast.map(({ key, scale }) => [key, scale]));
    return Promise.all([...scales].map(([key, scale]) => store.loadShip(key, scale * viewport.zoom)));
  }

  protected build(): void {
    this.#ships = this.#tableau.poses.map((pose) => {
      const isFriend = pose.side === 'friend';
      const ship = new Ship(this, pose.key, isFriend ? 'engine' : 'enemy', 7);
      ship.setScale(isFriend ? pose.scale : -pose.scale, pose.scale).setRotation(this.#tableau.tilt);
      return { ship, pose };
    });
  }

  override update(): void {
    for (const { ship, pose } of this.#ships)
      ship.setPosition(pose.x, pose.y + ship.idle(performance.now()) * pose.scale);
  }
}
