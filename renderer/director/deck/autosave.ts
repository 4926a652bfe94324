/** The longest that a save waits for a gap between frames. */
const PATIENCE_MS = 1000;

/** Saves now, or in the next gap between frames. */
export class Autosave {
  readonly #save: () => Promise<void>;
  #waiting: number | undefined;

  constructor(save: () => Promise<void>) {
    this.#save = save;
  }

  get isWaiting(): boolean {
    return this.#waiting !== undefined;
  }

  soon(): void {
    this.#waiting ??= requestIdleCallback(() => void this.now(), { timeout: PATIENCE_MS });
  }

  now(): Promise<void> {
    if (this.#waiting !== undefined) cancelIdleCallback(this.#waiting);
    this.#waiting = undefined;
    return this.#save();
  }
}
