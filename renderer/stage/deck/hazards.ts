import type Phaser from 'phaser';
import { props } from 'virtual:art';
import { centreOf, type Point } from '../../../shared/core/geometry.ts';
import { itemAt } from '../../../shared/core/lists.ts';
import type { DeckPlan } from '../../../shared/deck/plan/types.ts';
import type { TelegraphView } from '../../../shared/deck/view/types.ts';
import { numberedFrames } from '../../art/deck/frames.ts';
import { middleOf } from '../../art/deck/metrics.ts';
import type { DeckCamera } from '../../director/deck/camera.ts';
import { tickOf, type Moment } from '../../director/deck/moment.ts';
import { addLight } from '../effects/light.ts';
import { showFrame, type DeckPictures } from './pictures.ts';
import { Pool } from './pool.ts';
import { DEPTH, depthAt, groundAt } from './space.ts';

type Image = Phaser.GameObjects.Image;

const FIRE = numberedFrames(props, 'fire');
const VENT = numberedFrames(props, 'vent');
const TICKS_PER_FRAME = 5;
/** A grenade is in the air for this share of its fuse, and then lies where it will go off. */
const FLIGHT = 0.5;
const LOB_HEIGHT = 46;
const HAND_HEIGHT = 24;

/** How near a telegraphed attack is to landing, from 0 to 1. */
export function imminence({ since, lands }: TelegraphView, tick: number): number {
  return Math.min(1, Math.max(0, (tick - since) / (lands - since)));
}

function animate(image: Image, frames: readonly string[], { x, y }: Point, tick: number): void {
  const step = Math.floor(Math.max(0, tick) / TICKS_PER_FRAME) + 3 * x + y;
  showFrame(image, itemAt(frames, step % frames.length));
}

function lob(image: Image, telegraph: TelegraphView, tick: number): void {
  const flown = Math.min(1, imminence(telegraph, tick) / FLIGHT);
  const [from, to] = [groundAt(telegraph.from), middleOf(telegraph)];
  const height = HAND_HEIGHT * (1 - flown) + LOB_HEIGHT * Math.sin(Math.PI * flown);
  image.setPosition(from.x + (to.x - from.x) * flown, from.y + (to.y - from.y) * flown - height);
  image.setRotation(flown * 4 * Math.PI);
}

/** Fires, holes in the hull, and whatever is flying towards a telegraphed area. */
export class Hazards {
  readonly #plan: DeckPlan;
  readonly #flames: Pool<Point, Image>;
  readonly #firelight: Pool<Point, Image>;
  readonly #vents: Pool<Point, Image>;
  readonly #missiles: Pool<TelegraphView, Image>;

  constructor(scene: Phaser.Scene, pictures: DeckPictures, plan: DeckPlan) {
    const byTile = ({ x, y }: Point): string => `${x},${y}`;
    const glow = (at: Point, width: number): Image =>
      addLight(scene, { shape: 'glow', colour: 'plasma', at, width });
    this.#plan = plan;
    this.#flames = new Pool(byTile, (at) =>
      pictures.addProp('fire-0', middleOf(at), depthAt(groundAt(at).y + 1)),
    );
    this.#firelight = new Pool(byTile, (at) => glow(middleOf(at), 170).setDepth(DEPTH.markings));
    this.#vents = new Pool(byTile, (at) => pictures.addProp('vent-0', middleOf(at), DEPTH.stains));
    this.#missiles = new Pool<TelegraphView, Image>(
      ({ id }) => id,
      ({ style, from }) =>
        (style === 'grenade' ? pictures.addProp('grenade-0', from, 0) : glow(from, 110)).setDepth(DEPTH.bars),
    );
  }

  draw(moment: Moment, camera: DeckCamera): void {
    const { rooms, telegraphs } = moment.view;
    const fires = moment.view.fires.filter((fire) => camera.shows(fire, 2));
    const tick = tickOf(moment);
    const vents = this.#plan.rooms.filter((_, index) => rooms[index]?.hazard === 'vented').map(centreOf);
    this.#flames.match(fires, (image, at) => animate(image, FIRE, at, tick));
    this.#firelight.match(fires, (image, { x, y }) =>
      image.setAlpha(0.7 + 0.2 * Math.sin(tick / 4 + x + 2 * y)),
    );
    this.#vents.match(vents, (image, at) => animate(image, VENT, at, tick));
    this.#missiles.match(
      telegraphs.filter(({ style }) => style !== 'swing'),
      (image, telegraph) => lob(image, telegraph, tick),
    );
  }
}
