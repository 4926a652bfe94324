import { signal, type Signal } from '@preact/signals';
import type { Point, Rect } from '../../../shared/core/geometry.ts';
import { LAYOUT } from '../layout.ts';

type Size = Pick<Rect, 'width' | 'height'>;

/** What the camera shows: the tile in the middle of the window, and the layout pixels to a tile. */
export interface Framing extends Point {
  readonly pitch: number;
}

const PITCH = { least: 14, most: 72 } as const;
/** How much of each edge of the window the HUD covers, with room for a figure, in layout pixels. */
const COVERED = { side: 90, top: 150, bottom: 190 } as const;
/** Someone who is being followed is kept this much further in, so that what lies ahead shows. */
const LOOKOUT = { x: 360, y: 90 } as const;
const GLIDE_MS = 130;
/** In tiles, and in layout pixels of pitch. */
const CLOSE_ENOUGH = 0.01;

function clamp(value: number, least: number, most: number): number {
  return least > most ? (least + most) / 2 : Math.min(Math.max(value, least), most);
}

/** Which part of a deck is in the window. Places are in tiles, and offsets in layout pixels from its middle. */
export class DeckCamera {
  readonly framing: Signal<Framing>;
  /** Where it is gliding to. */
  readonly goal: Signal<Framing>;
  /** Layout pixels a second, for as long as a key is held or the pointer rests at an edge. */
  readonly drift = signal<Point>({ x: 0, y: 0 });
  /** The window, in layout pixels. */
  window: Size = LAYOUT;
  /** It keeps the squad in view until the player moves it. */
  isFollowing = true;
  readonly #deck: Size;

  constructor(deck: Size, opening: Framing) {
    this.#deck = deck;
    const framing = this.#confined(opening);
    this.framing = signal(framing);
    this.goal = signal(framing);
  }

  get isMoving(): boolean {
    const { x, y } = this.drift.value;
    return x !== 0 || y !== 0 || this.goal.value !== this.framing.value;
  }

  placeAt(offset: Point): Point {
    const { x, y, pitch } = this.framing.value;
    return { x: x + offset.x / pitch, y: y + offset.y / pitch };
  }

  offsetOf(place: Point): Point {
    const { x, y, pitch } = this.framing.value;
    return { x: (place.x - x) * pitch, y: (place.y - y) * pitch };
  }

  /** Whether the place is in the window, or within `margin` tiles of it. */
  shows(place: Point, margin = 0): boolean {
    const { x, y, pitch } = this.framing.value;
    return (
      Math.abs(place.x - x) <= this.window.width / 2 / pitch + margin &&
      Math.abs(place.y - y) <= this.window.height / 2 / pitch + margin
    );
  }

  /** The nearest offset that the HUD leaves clear. */
  uncovered({ x, y }: Point, inset: Point = { x: 0, y: 0 }): Point {
    const across = this.window.width / 2 - COVERED.side - inset.x;
    const down = this.window.height / 2 - inset.y;
    return { x: clamp(x, -across, across), y: clamp(y, COVERED.top - down, down - COVERED.bottom) };
  }

  /** For a screen whose own panels decide where the deck goes. */
  fix(framing: Framing): void {
    this.framing.value = framing;
    this.goal.value = framing;
  }

  /** Moves at once, by layout pixels. */
  pan(by: Point): void {
    const shifted = ({ x, y, pitch }: Framing): Framing =>
      this.#confined({ x: x + by.x / pitch, y: y + by.y / pitch, pitch });
    this.isFollowing = false;
    this.framing.value = shifted(this.framing.value);
    this.goal.value = shifted(this.goal.value);
  }

  /** Whatever is at the offset `about` stays there. */
  zoom(factor: number, about: Point = { x: 0, y: 0 }): void {
    const { x, y, pitch: before } = this.goal.value;
    const pitch = clamp(before * factor, PITCH.least, PITCH.most);
    const shift = 1 / before - 1 / pitch;
    this.goal.value = this.#confined({ x: x + about.x * shift, y: y + about.y * shift, pitch });
  }

  /** Glides no further than it takes to bring the place clear of the HUD. */
  reveal(place: Point, inset?: Point): void {
    const { x, y, pitch } = this.goal.value;
    const offset = { x: (place.x - x) * pitch, y: (place.y - y) * pitch };
    const clear = this.uncovered(offset, inset);
    const goal = this.#confined({
      x: x + (offset.x - clear.x) / pitch,
      y: y + (offset.y - clear.y) / pitch,
      pitch,
    });
    if (goal.x !== x || goal.y !== y) this.goal.value = goal;
  }

  follow(place: Point): void {
    if (this.isFollowing) this.reveal(place, LOOKOUT);
  }

  advance(ms: number): void {
    const drift = this.drift.value;
    if (drift.x !== 0 || drift.y !== 0) this.pan({ x: (drift.x * ms) / 1000, y: (drift.y * ms) / 1000 });
    const [from, to] = [this.framing.value, this.goal.value];
    const gap = Math.hypot(to.x - from.x, to.y - from.y, to.pitch - from.pitch);
    const share = 1 - Math.exp(-ms / GLIDE_MS);
    const eased = (key: keyof Framing): number => from[key] + (to[key] - from[key]) * share;
    this.framing.value = gap < CLOSE_ENOUGH ? to : { x: eased('x'), y: eased('y'), pitch: eased('pitch') };
  }

  /** The deck can be moved until its edge is clear of the HUD, and one that fits is centred. */
  #confined({ x, y, pitch }: Framing): Framing {
    const across = (this.window.width / 2 - 3 * COVERED.side) / pitch;
    const down = this.window.height / 2;
    return {
      x: clamp(x, across, this.#deck.width - 1 - across),
      y: clamp(y, (down - COVERED.top) / pitch, this.#deck.height - 1 - (down - COVERED.bottom) / pitch),
      pitch,
    };
  }
}
