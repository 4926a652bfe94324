import type Phaser from 'phaser';
import { FULL_HEALTH } from '../../../shared/deck/model/components.ts';
import type { UnitView } from '../../../shared/deck/view/types.ts';
import type { Figure } from './figure.ts';
import { ink, OUTLINE } from './ink.ts';
import { DEPTH } from './space.ts';

const COLOURS = { friend: ink('ally'), foe: ink('enemy'), neutral: ink('kinetic') } as const;
const TROUGH = 0x3a4168;
const BAR = { width: 32, height: 4, gap: 6 } as const;

/** The bars over the heads of the hurt, and of those that the player has picked out. */
export class HealthBars {
  readonly #graphics: Phaser.GameObjects.Graphics;

  constructor(scene: Phaser.Scene) {
    this.#graphics = scene.add.graphics().setDepth(DEPTH.bars);
  }

  clear(): void {
    this.#graphics.clear();
  }

  add({ feet, picture }: Figure, { health, side, pose }: UnitView, isPickedOut: boolean): void {
    if (pose === 'fall' || pose === 'sleep' || (health >= FULL_HEALTH && !isPickedOut)) return;
    const [x, y] = [feet.x - BAR.width / 2, feet.y - picture.height - BAR.gap];
    this.#graphics
      .fillStyle(OUTLINE)
      .fillRect(x - 1, y - 1, BAR.width + 2, BAR.height + 2)
      .fillStyle(TROUGH)
      .fillRect(x, y, BAR.width, BAR.height)
      .fillStyle(COLOURS[side])
      .fillRect(x, y, (BAR.width * health) / FULL_HEALTH, BAR.height);
  }
}
