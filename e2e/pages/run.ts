import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Battle } from '../../shared/battle/battle.ts';
import { battleDice } from '../../shared/battle/combat/rolls.ts';
import { NO_HISTORY } from '../../shared/battle/history.ts';
import { playRun } from '../../shared/bots/run/play.ts';
import { runPlayer } from '../../shared/bots/run/policies.ts';
import { RUN_CONTENT as content } from '../../shared/content/run/content.ts';
import { Run } from '../../shared/run/run.ts';
import { expect } from '../support/test.ts';
import { advance, BattlePage, skipAnimations } from './battle.ts';

const [{ key: rocket, drones }] = content.rockets.all;
export const SETUP = { level: 'normal', rocket, drones };

const SEEDS_TRIED = 60;

/** The run before each of its choices and fights. Searches share them, so each is played once. */
const voyages = new Map();

function momentsOf(seed, level) {
  const moments = [];
  const setup = { ...SETUP, level, id: seed, seed };
  const watch = (run) => moments.push(run.snapshot());
  playRun({ content, setup, player: runPlayer('greedy', content), watch });
  return moments;
}

/** Lets the simulator play runs until `wanted` gives something for a moment in one. */
export function findMoment(wanted, level = 'normal') {
  const run = new Run(content);
  for (let number = 1; number <= SEEDS_TRIED; number++) {
    const seed = `moment ${number}`;
    for (const snapshot of voyages.getOrInsertComputed(`${level} ${seed}`, () => momentsOf(seed, level))) {
      const extra = wanted(run.restore(snapshot));
      if (extra) return { seed, run: run.snapshot(), ...extra };
    }
  }
  throw new Error('No run came to such a moment.');
}

/** The due battle in Node, from its start or from a saved state. */
export function battleTwin({ encounter, fleet, terms, seed }, world?) {
  const battle = new Battle(content.battle, battleDice(seed));
  return world ? battle.restore(world) : battle.start(fleet, encounter, terms);
}

/** Plays a battle until it stops. Gives its last `count` moves, and the state before them. */
export function lastMoves(fight, pick, count) {
  const twin = battleTwin(fight);
  const trail = [];
  while (twin.next === 'player') {
    trail.push({ world: twin.snapshot(), move: pick(twin) });
    advance(twin, trail.at(-1).move);
  }
  const last = trail.slice(-count);
  const battle = { world: last[0].world, history: NO_HISTORY, encounter: fight.encounter.key, log: [] };
  return { twin, battle, moves: last.map(({ move }) => move) };
}

export const restoreRun = (snapshot) => new Run(content).restore(snapshot);

/** A run's screens, worked through their real controls. */
export class RunPage extends BattlePage {
  /** Starts the game on a save that the rules made, and presses Continue. */
  static async resume(app, { seed, run, battle = null }) {
    await app.kill();
    await skipAnimations(app);
    await writeFile(
      join(app.dataDir, 'run.json'),
      JSON.stringify({ format: 1, seed, run, battle, isClosed: false }),
    );
    return RunPage.restart(app);
  }

  static async restart(app) {
    await app.kill();
    const screen = new RunPage(await app.start());
    await screen.button('Continue').click();
    return screen;
  }

  /** Presses Enter, which must be resting on this button. */
  async enter(name) {
    await expect(this.button(name)).toBeFocused();
    await this.page.keyboard.press('Enter');
  }

  scene(kind) {
    return this.page.locator(`[data-scene=${kind}]`);
  }

  async replay(twin, moves) {
    for (const move of moves) {
      await this.perform(move, twin);
      advance(twin, move);
    }
  }

  async resolveDeck() {
    await this.button('Resolve at once').click();
    await this.page.locator('.deck').waitFor({ state: 'detached', timeout: 120_000 });
  }
}
