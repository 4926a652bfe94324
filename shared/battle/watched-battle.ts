import type { Dice } from '../core/dice.ts';
import type { WorldSnapshot } from '../ecs/snapshot.ts';
import { Battle, type OutsideEffect } from './battle.ts';
import { commandRefusal } from './commands/refusal.ts';
import { withForecast, type Forecast } from './foresight/forecast.ts';
import { previewOf, type Preview } from './foresight/preview.ts';
import { Scratch } from './foresight/scratch.ts';
import { afterAction, afterInterruption, atTurnStart, NO_HISTORY, rewind, undo } from './history.ts';
import type { History, Return } from './history.ts';
import type { BattleTerms, EnemyForce, Fleet } from './model/blueprints.ts';
import type { BattleCommand, UseCommand } from './model/commands.ts';
import type { BattleContent } from './model/content.ts';
import type { BattleEvent } from './model/events.ts';
import { projectBattle } from './view/project.ts';
import type { BattleView } from './view/types.ts';

/** An event, with the view just after it. */
export interface Frame {
  readonly event: BattleEvent;
  readonly view: BattleView;
}

export type Answer =
  | { readonly accepted: true; readonly frames: readonly Frame[] }
  | { readonly accepted: false; readonly reason: string };

export type Takeback = 'undo' | 'rewind';

export interface BattleState {
  readonly world: WorldSnapshot;
  readonly history: History;
}

/** The state of a battle that is about to begin. */
export function openingState(
  content: BattleContent,
  fleet: Fleet,
  enemy: EnemyForce,
  terms?: BattleTerms,
): BattleState {
  return { world: new Scratch(content).battle.start(fleet, enemy, terms).snapshot(), history: NO_HISTORY };
}

/** A battle with all that a person needs beside the rules: views, forecasts, previews, undo and rewind. */
export class WatchedBattle {
  readonly battle: Battle;
  readonly #scratch: Scratch;
  #history: History;
  /** The last state with no selection open, which is why opening one leaves no trace. */
  #atRest: WorldSnapshot;
  #forecast: Forecast;
  #frames: Frame[] = [];
  #rolls = 0;

  constructor(content: BattleContent, dice: Dice, { world, history }: BattleState) {
    const counted: Dice = {
      roll: (weights, occasion) => {
        this.#rolls++;
        return dice.roll(weights, occasion);
      },
    };
    this.battle = new Battle(content, counted, (event) => {
      this.#frames.push({ event, view: projectBattle(this.battle.scope) });
    }).restore(world);
    this.#scratch = new Scratch(content);
    this.#history = history;
    this.#atRest = world;
    this.#forecast = this.#scratch.playOutRound(world);
  }

  get view(): BattleView {
    return withForecast(projectBattle(this.battle.scope), this.#forecast);
  }

  get state(): BattleState {
    return { world: this.#atRest, history: this.#history };
  }

  command(command: BattleCommand): Answer {
    const rolls = this.#rolls;
    const verdict = this.battle.command(command);
    if (!verdict.accepted) return verdict;
    if (command.type === 'aim' || command.type === 'cancel') return { accepted: true, frames: [] };
    this.#history = afterAction(this.#history, this.#atRest, this.#rolls > rolls);
    return { accepted: true, frames: this.#takeFrames() };
  }

  step(): readonly Frame[] {
    // On the player's turn a selection may be open, and must not be taken for a state at rest.
    if (this.battle.next !== 'more') return [];
    this.battle.step();
    return this.#takeFrames();
  }

  interrupt(reason: string): readonly Frame[] {
    this.battle.interrupt(reason);
    return this.#takeFrames();
  }

  resume(effects: readonly OutsideEffect[]): readonly Frame[] {
    this.battle.resume(effects);
    return this.#takeFrames();
  }

  /** Nothing, if the command would be refused. */
  preview(command: UseCommand): Preview | undefined {
    if (commandRefusal(this.battle.scope, command)) return undefined;
    return previewOf(this.#scratch, this.#atRest, this.view, command);
  }

  takebackRefusal(takeback: Takeback): string | undefined {
    const way = this.#wayBack(takeback);
    return typeof way === 'string' ? way : undefined;
  }

  takeBack(takeback: Takeback): Answer {
    const way = this.#wayBack(takeback);
    if (typeof way === 'string') return { accepted: false, reason: way };
    this.battle.restore(way.to);
    this.#history = way.history;
    return { accepted: true, frames: this.#takeFrames() };
  }

  #wayBack(takeback: Takeback): Return | string {
    if (this.battle.next !== 'player')
      return this.battle.next === 'end' ? 'The battle is over.' : 'It is not your turn.';
    return takeback === 'undo' ? undo(this.#history) : rewind(this.#history, this.battle.hasActed);
  }

  #takeFrames(): Frame[] {
    const frames = this.#frames;
    const earlier = this.#forecast;
    this.#frames = [];
    this.#atRest = this.battle.snapshot();
    this.#forecast = this.#scratch.playOutRound(this.#atRest);
    if (this.battle.next === 'interrupted') this.#history = afterInterruption(this.#history);
    if (this.battle.next === 'player' && frames.some(({ event }) => event.type === 'turn')) {
      this.#history = atTurnStart(this.#history, this.#atRest);
    }
    // Until a step has played out, the numbers that the player last read stay up.
    return frames.map(({ event, view }, index) => ({
      event,
      view:
        index === frames.length - 1 ? this.view : { ...view, intents: withForecast(view, earlier).intents },
    }));
  }
}
