import Phaser from 'phaser';

const IDLE_FRAME_MS = 80;

/** Lets the game loop sleep between frames while nothing needs it, and altogether while the window is hidden. */
export class Pacer {
  readonly #game: Phaser.Game;
  #timer: number | undefined;

  constructor(game: Phaser.Game, isBusy: () => boolean) {
    this.#game = game;
    game.events.on(Phaser.Core.Events.POST_RENDER, () => {
      if (isBusy()) return;
      game.loop.sleep();
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => this.wake(), IDLE_FRAME_MS);
    });
  }

  wake(): void {
    clearTimeout(this.#timer);
    // Phaser draws the moment that it is woken, and a hidden window is given no animation frames.
    if (!this.#game.loop.running) requestAnimationFrame(() => this.#game.loop.wake());
  }
}
