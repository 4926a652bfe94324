import type Phaser from 'phaser';
import type { Point } from '../../../shared/core/geometry.ts';
import { TICKS_PER_SECOND } from '../../../shared/deck/model/time.ts';
import type { DeckView, UnitView } from '../../../shared/deck/view/types.ts';
import type { EntityId } from '../../../shared/ecs/entity.ts';
import { middleOf } from '../../art/deck/metrics.ts';
import type { DeckDirector } from '../../director/deck/director.ts';
import { figureOf } from '../../director/deck/looks.ts';
import { placeOf, tickOf, type Moment } from '../../director/deck/moment.ts';
import { Figure, RINGS } from './figure.ts';
import { HealthBars } from './health-bars.ts';
import type { DeckPictures } from './pictures.ts';
import { Pool } from './pool.ts';
import { groundAt } from './space.ts';

/** A figure is drawn while its feet are within this many tiles of the window. */
const MARGIN = 2;
const BODY = { liesSeconds: 3, fadesSeconds: 1 } as const;

/** Everyone in the window, and the bodies of those who have just died. */
export class Cast {
  readonly #director: DeckDirector;
  readonly #figures: Pool<UnitView, Figure>;
  readonly #bars: HealthBars;
  readonly #bodies = new Map<Figure, number>();

  constructor(scene: Phaser.Scene, pictures: DeckPictures, director: DeckDirector) {
    this.#director = director;
    this.#bars = new HealthBars(scene);
    this.#figures = new Pool<UnitView, Figure>(
      ({ id }) => id,
      (unit) => new Figure(scene, pictures, figureOf(director.content, unit)),
    );
  }

  find(id: EntityId): Figure | undefined {
    return this.#figures.find(id);
  }

  /** The unit is leaving the view for good, and its figure stays behind to fall. */
  fell(id: EntityId): void {
    const figure = this.#figures.release(id);
    if (figure) this.#bodies.set(figure, 0);
  }

  /** `seconds` is how much game time has passed since the frame before. */
  draw(moment: Moment, seconds: number): void {
    const { camera, attention } = this.#director;
    const { view } = moment;
    const selected = attention.selected.value;
    const tick = tickOf(moment);
    this.#bars.clear();
    const inWindow = view.units.filter((unit) => camera.shows(unit, MARGIN));
    this.#figures.match(inWindow, (figure, unit) => {
      const bunk = this.#bunkOf(unit, view);
      const isSelected = selected.includes(unit.id);
      const action = {
        pose: unit.pose,
        seconds: (tick - unit.poseSince) / TICKS_PER_SECOND,
        aim: figure.turn(unit.facing),
        weapon: unit.weapon ?? undefined,
      };
      const ring = isSelected ? 'selected' : RINGS[unit.side];
      figure.draw(bunk ?? groundAt(placeOf(unit, moment)), action, bunk ? null : ring);
      this.#bars.add(figure, unit, isSelected || attention.isPointingAt(unit.id));
    });
    this.#drawBodies(seconds);
  }

  #bunkOf({ pose, target }: UnitView, { sites }: DeckView): Point | undefined {
    if (pose !== 'sleep') return undefined;
    const bunk = this.#director.vessel.plan.props[sites.find(({ id }) => id === target)?.prop ?? -1];
    return bunk && middleOf(bunk);
  }

  #drawBodies(passed: number): void {
    for (const [figure, before] of this.#bodies) {
      const seconds = before + passed;
      const alpha = 1 - (seconds - BODY.liesSeconds) / BODY.fadesSeconds;
      if (alpha > 0) {
        this.#bodies.set(figure, seconds);
        figure.draw(figure.feet, { pose: 'fall', seconds, aim: figure.turn() }, null);
        figure.fade(alpha);
      } else {
        this.#bodies.delete(figure);
        figure.destroy();
      }
    }
  }
}
