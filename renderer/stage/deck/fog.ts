import type Phaser from 'phaser';
import type { Rect } from '../../../shared/core/geometry.ts';
import { itemAt } from '../../../shared/core/lists.ts';
import type { RoomHazard } from '../../../shared/deck/model/keys.ts';
import type { DeckPlan } from '../../../shared/deck/plan/types.ts';
import type { DeckView, RoomView } from '../../../shared/deck/view/types.ts';
import { doorwayOf, interiorOf } from '../../art/deck/metrics.ts';
import { DEPTH } from './space.ts';

const FOG_COLOUR = 0x0a0f28;
const THICKNESS: Readonly<Record<RoomView['sight'], number>> = {
  unexplored: 0.68,
  explored: 0.34,
  inSight: 0,
};
/** On a ship with no power, even a room in sight is dim. */
const DARKNESS = 0.26;
const HAZARD_COLOURS: Readonly<Record<RoomHazard, number>> = { hot: 0x9dff57, vented: 0x9fd8ff };
const HAZARD_WASH = 0.16;
/** From clear to black. */
const FADE_MS = 350;

/** Dims the rooms that the squad cannot see, and washes the hazardous ones with colour. */
export class Fog {
  readonly #plan: DeckPlan;
  readonly #graphics: Phaser.GameObjects.Graphics;
  #thickness: readonly number[] = [];
  #isFading = false;

  constructor(scene: Phaser.Scene, plan: DeckPlan) {
    this.#plan = plan;
    this.#graphics = scene.add.graphics().setDepth(DEPTH.fog);
  }

  get isFading(): boolean {
    return this.#isFading;
  }

  draw({ rooms, dark }: DeckView, ms: number): void {
    const wanted = rooms.map(({ sight }) => Math.max(THICKNESS[sight], dark ? DARKNESS : 0));
    const thickness = wanted.map((goal, room) => {
      const present = this.#thickness[room] ?? goal;
      return Math.min(Math.max(goal, present - ms / FADE_MS), present + ms / FADE_MS);
    });
    this.#thickness = thickness;
    this.#isFading = thickness.some((present, room) => present !== wanted[room]);

    this.#graphics.clear();
    this.#plan.rooms.forEach((room, index) => {
      const { hazard } = itemAt(rooms, index);
      if (hazard) this.#fill(interiorOf(room), HAZARD_COLOURS[hazard], HAZARD_WASH);
      this.#fill(interiorOf(room), FOG_COLOUR, itemAt(thickness, index));
    });
    for (const door of this.#plan.doors.filter(({ wall }) => wall === 'vertical')) {
      this.#fill(doorwayOf(door), FOG_COLOUR, Math.min(...door.rooms.map((room) => itemAt(thickness, room))));
    }
  }

  #fill({ x, y, width, height }: Rect, colour: number, alpha: number): void {
    if (alpha > 0) this.#graphics.fillStyle(colour, alpha).fillRect(x, y, width, height);
  }
}
