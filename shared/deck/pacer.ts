import { TICKS_PER_SECOND } from './model/time.ts';

/** A longer frame is a stall, and the time that it lost is not made up. */
const LONGEST_FRAME_MS = 100;
/** Frame times that add up to a whole tick must give one, in spite of rounding. */
const SLACK = 1e-6;

/** Turns frames of any length into whole ticks, so that the game runs at one speed on every screen. */
export class Pacer {
  #owed = 0;

  /** How far to draw from a unit's previous position towards its present one, from 0 to 1. */
  get blend(): number {
    return Math.max(0, this.#owed);
  }

  /** How many ticks to play for a frame. A speed of 0 is a pause, and 2 is double speed. */
  advance(elapsedMs: number, speed: number = 1): number {
    const counted = elapsedMs > 0 ? Math.min(elapsedMs, LONGEST_FRAME_MS) : 0;
    this.#owed += (counted * speed * TICKS_PER_SECOND) / 1000;
    const ticks = Math.floor(this.#owed + SLACK);
    this.#owed -= ticks;
    return ticks;
  }
}
