import Phaser from 'phaser';
import type { Point } from '../../../shared/core/geometry.ts';
import type { OfficerView, OrderView, TelegraphView } from '../../../shared/deck/view/types.ts';
import { areaOf, middleOf, TILE } from '../../art/deck/metrics.ts';
import type { DeckDirector } from '../../director/deck/director.ts';
import { isOnDeck } from '../../director/deck/floor.ts';
import { placeOf, tickOf, type Moment } from '../../director/deck/moment.ts';
import { imminence } from './hazards.ts';
import { ink, OUTLINE } from './ink.ts';
import { DEPTH, groundAt } from './space.ts';

const ORDER_COLOURS: Readonly<Record<OrderView['type'], number>> = {
  move: ink('selection'),
  attack: ink('enemy'),
  use: ink('kinetic'),
};
const DOTS_PER_STEP = 4;
const UNSELECTED_ALPHA = 0.4;

/** What is drawn on the floor: routes, the ends of orders, areas about to be hit, and the tile pointed at. */
export class Markings {
  readonly #director: DeckDirector;
  readonly #graphics: Phaser.GameObjects.Graphics;

  constructor(scene: Phaser.Scene, director: DeckDirector) {
    this.#director = director;
    this.#graphics = scene.add.graphics().setDepth(DEPTH.markings);
  }

  draw(moment: Moment): void {
    const { attention, camera } = this.#director;
    const { squad, telegraphs } = moment.view;
    this.#graphics.clear();
    for (const telegraph of telegraphs) {
      if (camera.shows(telegraph, telegraph.radius)) this.#telegraph(telegraph, tickOf(moment));
    }
    for (const officer of squad) {
      const place = placeOf(officer.unit, moment);
      this.#orders(officer, place, attention.selected.value.includes(officer.unit.id) ? 1 : UNSELECTED_ALPHA);
      if (attention.aiming.value === officer.unit.id) this.#reach(place, officer.skill.range, 0.1);
      else if (attention.isPointingAt(officer.unit.id)) this.#reach(place, officer.range, 0);
    }
    const target = attention.target.value;
    if (target && 'tile' in target && isOnDeck(this.#director.vessel.plan, target.tile))
      this.#cursor(target.tile);
  }

  #telegraph(telegraph: TelegraphView, tick: number): void {
    const { x, y } = middleOf(telegraph);
    const radius = (telegraph.radius + 0.25) * TILE;
    const colour = ink(telegraph.dangerous ? 'enemy' : 'kinetic');
    this.#graphics
      .fillStyle(colour, 0.16)
      .fillCircle(x, y, radius)
      .fillStyle(colour, 0.3)
      .fillCircle(x, y, radius * imminence(telegraph, tick))
      .lineStyle(2.5, colour)
      .strokeCircle(x, y, radius);
  }

  #orders({ orders }: OfficerView, place: Point, alpha: number): void {
    let from = groundAt(place);
    for (const { type, to, route } of orders) {
      const colour = ORDER_COLOURS[type];
      for (const step of route.map(groundAt)) {
        this.#dots(from, step, colour, alpha);
        from = step;
      }
      this.#marker(groundAt(to), type, colour, alpha);
    }
  }

  /** Counted back from the end, so that they lie still while an officer walks over them. */
  #dots(from: Point, to: Point, colour: number, alpha: number): void {
    const length = Phaser.Math.Distance.BetweenPoints(from, to);
    for (let back = 0; back < length; back += TILE / DOTS_PER_STEP) {
      const [x, y] = [to.x + ((from.x - to.x) * back) / length, to.y + ((from.y - to.y) * back) / length];
      this.#graphics.fillStyle(OUTLINE, alpha / 2).fillRect(x - 2.5, y - 2.5, 5, 5);
      this.#graphics.fillStyle(colour, alpha).fillRect(x - 1.5, y - 1.5, 3, 3);
    }
  }

  #marker({ x, y }: Point, type: OrderView['type'], colour: number, alpha: number): void {
    const graphics = this.#graphics.lineStyle(2, colour, alpha).fillStyle(colour, alpha / 4);
    if (type === 'move') {
      graphics.fillEllipse(x, y, 32, 16).strokeEllipse(x, y, 32, 16);
      graphics.fillStyle(colour, alpha).fillTriangle(x - 6, y - 16, x + 6, y - 16, x, y - 5);
    } else graphics.fillEllipse(x, y, 58, 30).strokeEllipse(x, y, 58, 30);
  }

  #reach(place: Point, range: number, wash: number): void {
    const { x, y } = middleOf(place);
    const colour = ink('selection');
    if (wash > 0) this.#graphics.fillStyle(colour, wash).fillCircle(x, y, range * TILE);
    this.#graphics.lineStyle(1.5, colour, 0.55).strokeCircle(x, y, range * TILE);
  }

  #cursor(tile: Point): void {
    const { x, y, width, height } = areaOf(tile);
    this.#graphics.lineStyle(1.5, ink('selection'), 0.7).strokeRect(x + 2, y + 2, width - 4, height - 4);
  }
}
