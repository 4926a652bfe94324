import { signal } from '@preact/signals';
import { distance, type Point, type Rect } from '../../../shared/core/geometry.ts';
import { floorNear } from '../../director/deck/floor.ts';
import type { DeckControls } from './controls.ts';
import { offsetOf } from './window.ts';

const [LEFT, RIGHT] = [0, 2];
/** In layout pixels. It is generous, since orders are given with the pointer on the move. */
const DRAG_STARTS = 14;
/** The wheel's travel that doubles the zoom. */
const WHEEL_PER_DOUBLING = 500;

interface Press {
  readonly button: number;
  /** In tiles. */
  readonly place: Point;
  /** In layout pixels: where it began, and then where it last was. */
  offset: Point;
  isDrag: boolean;
}

function between(a: Point, b: Point): Rect {
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x),
    height: Math.abs(a.y - b.y),
  };
}

/** The pointer on the deck: pointing, a right-click to order, a left drag to select, and any other drag to pan. */
export class Gestures {
  /** The box being dragged out, in tiles. */
  readonly box = signal<Rect | undefined>();
  readonly #controls: DeckControls;
  #press: Press | undefined;

  constructor(controls: DeckControls) {
    this.#controls = controls;
  }

  down(event: PointerEvent): void {
    const offset = offsetOf(event);
    const place = this.#controls.director.camera.placeAt(offset);
    this.#press = { button: event.button, place, offset, isDrag: false };
    this.#point(event);
  }

  move(event: PointerEvent): void {
    const { camera, isCommanded } = this.#controls.director;
    const offset = offsetOf(event);
    if (event.buttons === 0) this.cancel();
    const press = this.#press;
    if (!press || !(press.isDrag || distance(offset, press.offset) > DRAG_STARTS)) return this.#point(event);
    if (event.currentTarget instanceof Element) event.currentTarget.setPointerCapture(event.pointerId);
    if (press.button === LEFT && isCommanded) this.box.value = between(press.place, camera.placeAt(offset));
    else camera.pan({ x: press.offset.x - offset.x, y: press.offset.y - offset.y });
    press.isDrag = true;
    press.offset = offset;
  }

  up(event: PointerEvent): void {
    const controls = this.#controls;
    const [press, box] = [this.#press, this.box.value];
    const target = controls.director.attention.target.value;
    this.cancel();
    if (box) controls.selectWithin(box, event.shiftKey);
    if (!press || press.isDrag || !target) return;
    // A left click on a button is that button's own business.
    const isAimed = press.button === LEFT && controls.aimer.value && event.target === event.currentTarget;
    if (isAimed || (press.button === RIGHT && !controls.cancelAim())) controls.act(target, event.shiftKey);
  }

  cancel(): void {
    this.#press = undefined;
    this.box.value = undefined;
  }

  wheel(event: WheelEvent): void {
    event.preventDefault();
    this.#controls.director.camera.zoom(2 ** (-event.deltaY / WHEEL_PER_DOUBLING), offsetOf(event));
  }

  /** Over a button, it is the button that says what is pointed at. */
  #point(event: PointerEvent): void {
    if (event.target !== event.currentTarget) return;
    const { camera, attention, vessel } = this.#controls.director;
    attention.pointAt({ tile: floorNear(vessel.plan, camera.placeAt(offsetOf(event)), 1) });
  }
}
