import type { Page } from '@playwright/test';
import { launchGame } from './launch.ts';
import type { LaunchOptions, RunningGame } from './launch.ts';
import { watchForProblems } from './problems.ts';

/** The built game, in whichever host this run uses. It can be started and killed any number of times. */
export class App {
  readonly #options: LaunchOptions;
  readonly #problems: string[] = [];
  #game: RunningGame | null = null;

  constructor(options: LaunchOptions) {
    this.#options = options;
  }

  /** Holds the saves, as `NAME.json`. Each test starts with an empty one. */
  get dataDir(): string {
    return this.#options.dataDir;
  }

  /** `beforeLoad` runs in the page ahead of the game. */
  async start(beforeLoad?: () => void): Promise<Page> {
    if (this.#game) throw new Error('The game is already running: kill it first.');
    const game = await launchGame(this.#options);
    this.#game = game;
    watchForProblems(game.context, game.baseUrl, (problem) => {
      // Requests that a kill cuts short are not the game's fault.
      if (this.#game === game) this.#problems.push(problem);
    });
    return game.openPage(beforeLoad);
  }

  /** Ends the host as a crash would, with no chance to save, and closes the page. */
  async kill(): Promise<void> {
    const game = this.#game;
    this.#game = null;
    await game?.kill();
  }

  /** Waits for the host to end by itself, as it does when the player quits. */
  async waitForExit(): Promise<void> {
    await this.#game?.exited;
    await this.kill();
  }

  /** Gives the page's errors so far and forgets them. Any that are left fail the test. */
  takeProblems(): string[] {
    return this.#problems.splice(0);
  }
}
