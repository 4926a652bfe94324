import { everyBranch, type Branch, type Dice } from '../../core/dice.ts';
import type { WorldSnapshot } from '../../ecs/snapshot.ts';
import { Battle } from '../battle.ts';
import type { BattleCommand } from '../model/commands.ts';
import type { BattleContent } from '../model/content.ts';
import type { BattleEvent } from '../model/events.ts';

const NO_CHANCE_COMES_OFF: Dice = { roll: () => 0 };

/** A spare battle on which moves are tried by the real rules. It never sees the real dice. */
export class Scratch {
  readonly battle: Battle;
  #dice = NO_CHANCE_COMES_OFF;
  #events: BattleEvent[] = [];

  constructor(content: BattleContent) {
    const dice: Dice = { roll: (weights, occasion) => this.#dice.roll(weights, occasion) };
    this.battle = new Battle(content, dice, (event) => this.#events.push(event));
  }

  /** Plays a legal command once for each way that its rolls can fall, and reads each result. */
  branches<Result>(
    from: WorldSnapshot,
    command: BattleCommand,
    read: (battle: Battle, events: readonly BattleEvent[]) => Result,
  ): Branch<Result>[] {
    return everyBranch((dice) => {
      this.#reset(from, dice);
      const verdict = this.battle.command(command);
      if (!verdict.accepted) throw new Error(verdict.reason);
      return read(this.battle, this.#events);
    });
  }

  /** Ends the player's turn and plays on to the next, with every roll falling on its plain side. */
  playOutRound(from: WorldSnapshot): readonly BattleEvent[] {
    this.#reset(from, NO_CHANCE_COMES_OFF);
    if (this.battle.next === 'player') this.battle.command({ type: 'endTurn' });
    const { round } = this.battle;
    while (this.battle.next === 'more' && this.battle.round === round) this.battle.step();
    return this.#events;
  }

  #reset(from: WorldSnapshot, dice: Dice): void {
    this.#dice = dice;
    this.#events = [];
    this.battle.restore(from);
  }
}
