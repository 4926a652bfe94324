import type { Battle, OutsideEffect } from '../../battle/battle.ts';
import { Random } from '../../core/random.ts';
import type { DeckSnapshot } from '../../deck/snapshot.ts';
import type { WorldSnapshot } from '../../ecs/snapshot.ts';
import type { RunSetup } from '../../run/embark.ts';
import type { BattleFight } from '../../run/fights/battle.ts';
import type { DeckFight } from '../../run/fights/deck.ts';
import type { RunContent } from '../../run/model/content.ts';
import { Run } from '../../run/run.ts';
import { playBattle } from '../battle/play.ts';
import { playDeck } from '../deck/play.ts';
import type { GameResult } from '../result.ts';
import type { RunPlayer } from './policies.ts';

const MOVE_LIMIT = 1000;

export interface RunMatch {
  readonly content: RunContent;
  readonly setup: RunSetup;
  readonly player: RunPlayer;
  /** Each takes a state through a save and back. If given, play moves to a new world at every step. */
  readonly reload?: {
    readonly run: (snapshot: WorldSnapshot) => WorldSnapshot;
    readonly battle: (snapshot: WorldSnapshot) => WorldSnapshot;
    readonly deck: (snapshot: DeckSnapshot) => DeckSnapshot;
  };
  /** Is shown the run before each choice and each fight. */
  readonly watch?: (run: Run) => void;
}

export interface RunGame extends GameResult {
  readonly run: Run;
}

class Playthrough {
  readonly counts = { steps: 0, hits: 0, reloads: 0 };
  run: Run;
  readonly #match: RunMatch;
  readonly #luck: Random;
  #movesLeft = MOVE_LIMIT;

  constructor(match: RunMatch) {
    this.#match = match;
    this.#luck = Random.seeded(match.setup.seed, 'navigator');
    this.run = new Run(match.content).start(match.setup);
  }

  /** Plays on until a battle is due, and gives it. With none, the run is over or has hit a limit. */
  playToBattle(): BattleFight | undefined {
    const { content, reload, watch } = this.#match;
    while (!this.run.record && this.#movesLeft-- > 0) {
      if (reload) {
        this.run = new Run(content).restore(reload.run(this.run.snapshot()));
        this.counts.reloads++;
      }
      watch?.(this.run);
      const { fight } = this.run;
      if (fight?.kind === 'battle') return fight;
      if (fight) this.#playDeck(fight);
      else this.#navigate();
    }
    return undefined;
  }

  playBattle({ encounter: enemy, fleet, terms, seed }: BattleFight): void {
    const { content, player, reload } = this.#match;
    const defend = (battle: Battle): OutsideEffect[] | undefined => {
      this.run.takeBattle(battle);
      return this.playToBattle() && this.run.sabotageFor(battle);
    };
    const match = { content: content.battle, fleet, enemy, terms, seed, player: player.battle };
    const { battle } = this.#count(playBattle({ ...match, defend, reload: reload?.battle }));
    if (battle.outcome) this.run.takeBattle(battle);
    else this.#movesLeft = 0;
  }

  #playDeck({ setup, seed }: DeckFight): void {
    const { content, player, reload } = this.#match;
    const game = playDeck({ content: content.deck, setup, seed, policy: player.deck, reload: reload?.deck });
    const result = this.#count(game).deck.result();
    if (result) this.run.takeDeck(result);
    else this.#movesLeft = 0;
  }

  #navigate(): void {
    const verdict = this.run.command(this.#match.player.navigator(this.run.view(), this.#luck));
    if (!verdict.accepted) throw new Error(`The bot made an illegal move: ${verdict.reason}`);
  }

  #count<Game extends GameResult>(game: Game): Game {
    for (const key of ['steps', 'hits', 'reloads'] as const) this.counts[key] += game[key];
    return game;
  }
}

export function playRun(match: RunMatch): RunGame {
  const playthrough = new Playthrough(match);
  for (let fight = playthrough.playToBattle(); fight; fight = playthrough.playToBattle())
    playthrough.playBattle(fight);
  const { run, counts } = playthrough;
  const ending = run.record?.ending;
  const verdict = ending === undefined ? 'unfinished' : ending === 'won' ? 'win' : 'loss';
  return { ...counts, verdict, run, finalState: () => run.snapshot() };
}
