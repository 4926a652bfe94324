import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Battle, OutsideEffect } from '../../../shared/battle/battle.ts';
import type { Preview } from '../../../shared/battle/foresight/preview.ts';
import type { Encounter, Fleet } from '../../../shared/battle/model/blueprints.ts';
import type { BattleCommand, UseCommand } from '../../../shared/battle/model/commands.ts';
import type { BattleContent } from '../../../shared/battle/model/content.ts';
import { narrate } from '../../../shared/battle/view/narration.ts';
import type { BattleView } from '../../../shared/battle/view/types.ts';
import { WatchedBattle, type Frame, type Takeback } from '../../../shared/battle/watched-battle.ts';
import type { Dice } from '../../../shared/core/dice.ts';
import type { BattleSave } from '../../../shared/save/battle.ts';
import { Drift } from './drift.ts';
import { Playback } from './playback.ts';

const LOG_LINES_KEPT = 400;
const TAKEBACK_LINES: Readonly<Record<Takeback, string>> = { undo: 'Action undone', rewind: 'Turn rewound' };

interface BattleParts {
  readonly content: BattleContent;
  readonly encounter: Encounter;
  readonly seed: string;
  readonly dice: Dice;
  readonly saved: BattleSave;
  readonly speed: ReadonlySignal<number>;
  /** Given once whatever interrupted the battle is over. */
  readonly resumeWith?: ((battle: Battle) => readonly OutsideEffect[]) | undefined;
  /** Is called whenever the battle stops: for the player, for an interruption, or for good. */
  readonly save: (state: BattleSave, battle: Battle) => Promise<void>;
}

function linesOf(frames: readonly Frame[]): string[] {
  return frames.flatMap(({ event, view }) => narrate(event, view) ?? []);
}

/** Runs a live battle: commands in, the enemy's answer worked out at once, then saved and played out. */
export class BattleDirector {
  readonly encounter: Encounter;
  readonly seed: string;
  readonly speed: ReadonlySignal<number>;
  readonly playback: Playback;
  readonly drift = new Drift();
  /** The battle as it really stands, which playback may not have caught up with. */
  readonly live: Signal<BattleView>;
  /** The log, as far as playback has got. */
  readonly log = computed(() => {
    const lines = this.#log.value;
    return lines.slice(0, lines.length - linesOf(this.playback.backlog.value).length);
  });
  /** Whether the turn on screen is the player's real one, so that a command means what it seems to. */
  readonly isPlayersMoment = computed(
    () =>
      this.live.value.next === 'player' &&
      !this.playback.backlog.value.some(({ event }) => event.type === 'turn'),
  );
  readonly #watched: WatchedBattle;
  readonly #save: BattleParts['save'];
  readonly #log: Signal<readonly string[]>;

  constructor({ content, encounter, seed, dice, saved, speed, resumeWith, save }: BattleParts) {
    this.encounter = encounter;
    this.seed = seed;
    this.speed = speed;
    this.#save = save;
    this.#watched = new WatchedBattle(content, dice, saved);
    this.#log = signal(saved.log);
    this.live = signal(this.#watched.view);
    this.playback = new Playback(this.live.value, speed);
    const { battle } = this.#watched;
    if (battle.next === 'more') this.#carryOn([]);
    else if (battle.next === 'interrupted' && resumeWith)
      this.#carryOn(this.#watched.resume(resumeWith(battle)));
  }

  /** Gives the reason if the rules refuse it. */
  command(command: BattleCommand): string | undefined {
    const answer = this.#watched.command(command);
    if (!answer.accepted) return answer.reason;
    if (command.type === 'aim' || command.type === 'cancel') this.live.value = this.#watched.view;
    else this.#carryOn(answer.frames);
    return undefined;
  }

  preview(command: UseCommand): Preview | undefined {
    return this.#watched.preview(command);
  }

  /** It changes only when `live` does. */
  takebackRefusal(takeback: Takeback): string | undefined {
    return this.#watched.takebackRefusal(takeback);
  }

  takeBack(takeback: Takeback): string | undefined {
    const answer = this.#watched.takeBack(takeback);
    if (!answer.accepted) return answer.reason;
    batch(() => {
      this.#log.value = [...this.#log.value, TAKEBACK_LINES[takeback]];
      this.#carryOn([]);
      this.playback.skip();
    });
    return undefined;
  }

  fleetAfter(): Fleet {
    return this.#watched.battle.fleetAfter();
  }

  #carryOn(opening: readonly Frame[]): void {
    const watched = this.#watched;
    const frames = [...opening];
    while (watched.battle.next === 'more') frames.push(...watched.step());
    const { view } = watched;
    const log = [...this.#log.value, ...linesOf(frames)].slice(-LOG_LINES_KEPT);
    const saving = this.#save({ ...watched.state, encounter: this.encounter.key, log }, watched.battle);
    const show = (): void =>
      batch(() => {
        this.#log.value = log;
        this.playback.play(frames, view);
      });
    batch(() => {
      this.live.value = view;
      // An ending is on disk before it is shown, so that quitting cannot dodge a defeat.
      if (view.outcome) void saving.then(show);
      else show();
    });
  }
}
