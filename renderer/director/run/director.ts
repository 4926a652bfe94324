import { batch, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Battle } from '../../../shared/battle/battle.ts';
import { battleDice } from '../../../shared/battle/combat/rolls.ts';
import { openingState } from '../../../shared/battle/watched-battle.ts';
import type { DeckResult } from '../../../shared/deck/missions/result.ts';
import type { RunCommand } from '../../../shared/run/commands.ts';
import type { BattleFight } from '../../../shared/run/fights/battle.ts';
import type { DeckFight } from '../../../shared/run/fights/deck.ts';
import type { RunContent } from '../../../shared/run/model/content.ts';
import type { RunRecord } from '../../../shared/run/record.ts';
import { Run } from '../../../shared/run/run.ts';
import type { RunView } from '../../../shared/run/view/types.ts';
import type { BattleSave } from '../../../shared/save/battle.ts';
import { openingDeck, type DeckSave } from '../../../shared/save/deck.ts';
import type { RunSave } from '../../../shared/save/run.ts';
import { BattleDirector } from '../battle/director.ts';
import { DeckDirector } from '../deck/director.ts';
import type { Screen } from '../screen.ts';

interface RunParts {
  readonly content: RunContent;
  readonly saved: RunSave;
  readonly screen: Signal<Screen>;
  readonly speed: ReadonlySignal<number>;
  readonly save: (state: RunSave) => Promise<void>;
}

/**
 * Runs a live voyage, and puts each of its fights on screen as it falls due. A fight's result goes into the
 * run in the very save that ends the fight, so no crash can count it twice or lose it.
 */
export class RunDirector {
  readonly content: RunContent;
  /** As the player typed it. */
  readonly seed: string;
  /** It stays as it was while a fight is on screen. */
  readonly view: Signal<RunView>;
  readonly #run: Run;
  readonly #parts: RunParts;
  #saved: RunSave;

  constructor(parts: RunParts) {
    this.#parts = parts;
    this.#saved = parts.saved;
    this.#run = new Run(parts.content).restore(parts.saved.run);
    this.content = parts.content;
    this.seed = parts.saved.seed;
    this.view = signal(this.#run.view());
  }

  /** Nothing, until the run is over. */
  get record(): RunRecord | undefined {
    return this.#run.record;
  }

  /** The words for what is due next, which `view` leaves out until the fight on screen is left. */
  get sceneStory(): string | undefined {
    return this.#run.view().scene?.story;
  }

  /** Gives the reason if the rules refuse it. */
  command(command: RunCommand): string | undefined {
    const verdict = this.#run.command(command);
    if (!verdict.accepted) return verdict.reason;
    if (this.record) {
      // An ending is on disk before it is shown.
      void this.#save({ battle: null, deck: null }).then(() => this.carryOn());
    } else {
      void this.#save({});
      this.carryOn();
    }
    return undefined;
  }

  /** Shows whatever is due: a fight, a scene or the map. */
  carryOn(): void {
    const { fight } = this.#run;
    const { screen } = this.#parts;
    batch(() => {
      this.view.value = this.#run.view();
      if (fight?.kind === 'battle')
        screen.value = { kind: 'battle', battle: this.#direct(fight), voyage: this };
      else if (fight) screen.value = { kind: 'deck', deck: this.#directDeck(fight), voyage: this };
      else if (this.record || (screen.value.kind !== 'run' && screen.value.kind !== 'ship'))
        screen.value = { kind: 'run', voyage: this };
    });
  }

  /** Shows the crew at their ordinary lives, until `leaveShip`. */
  visitShip(): void {
    const { rocket } = this.view.value;
    const saved = openingDeck(this.content.deck, this.#run.homeDeck, this.seed, rocket.name);
    this.#parts.screen.value = {
      kind: 'ship',
      voyage: this,
      deck: this.#deckDirector(saved, () => Promise.resolve()),
    };
  }

  leaveShip(): void {
    this.#parts.screen.value = { kind: 'run', voyage: this };
  }

  /** The player has seen the last screen, so there is nothing left to continue. */
  close(): void {
    void this.#save({ isClosed: true });
  }

  #direct({ encounter, fleet, terms, seed, hasBeenBoarded }: BattleFight): BattleDirector {
    const content = this.content.battle;
    return new BattleDirector({
      content,
      encounter,
      seed: this.seed,
      dice: battleDice(seed),
      saved: this.#saved.battle ?? {
        ...openingState(content, fleet, encounter, terms),
        encounter: encounter.key,
        log: [],
      },
      speed: this.#parts.speed,
      resumeWith: hasBeenBoarded ? (battle) => this.#run.sabotageFor(battle) : undefined,
      save: (state, battle) => this.#saveBattle(state, battle),
    });
  }

  #saveBattle(state: BattleSave, battle: Battle): Promise<void> {
    // The run was abandoned, and its ending is on its way to the screen.
    if (this.record) return Promise.resolve();
    if (battle.next !== 'player') this.#run.takeBattle(battle);
    return this.#save({ battle: battle.outcome ? null : state });
  }

  #directDeck({ setup, seed, name }: DeckFight): DeckDirector {
    const saved = this.#saved.deck ?? openingDeck(this.content.deck, setup, seed, name);
    let isTaken = false;
    return this.#deckDirector(saved, (state, result) => {
      // A deck that is over or abandoned may be saved again, as when its window loses the focus.
      if (isTaken || this.record) return Promise.resolve();
      isTaken = result !== null;
      if (result) this.#run.takeDeck(result);
      return this.#save({ deck: result ? null : state });
    });
  }

  #deckDirector(
    saved: DeckSave,
    save: (state: DeckSave, result: DeckResult | null) => Promise<void>,
  ): DeckDirector {
    return new DeckDirector({
      content: this.content.deck,
      seed: this.seed,
      sky: this.view.value.sector.key,
      saved,
      save,
    });
  }

  #save(changes: Partial<RunSave>): Promise<void> {
    this.#saved = { ...this.#saved, ...changes, run: this.#run.snapshot() };
    return this.#parts.save(this.#saved);
  }
}
