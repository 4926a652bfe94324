import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { battleDice } from '../../shared/battle/combat/rolls.ts';
import type { Encounter, Fleet } from '../../shared/battle/model/blueprints.ts';
import { openingState } from '../../shared/battle/watched-battle.ts';
import { itemAt } from '../../shared/core/lists.ts';
import type { BattleSave } from '../../shared/save/battle.ts';
import { openingDeck, type DeckSave } from '../../shared/save/deck.ts';
import type { GameContent, GameSave } from '../../shared/save/game.ts';
import { BattleDirector } from './battle/director.ts';
import { DeckDirector } from './deck/director.ts';
import { DeckPicker, type DeckChoices } from './deck/picker.ts';
import type { SaveSlot } from './save-slot.ts';
import type { Screen } from './screen.ts';
import { inventSeed } from './seeds.ts';

export const DECK_SKY = 'cinder';

export interface SkirmishContent extends GameContent, DeckChoices {
  readonly fleet: Fleet;
}

interface SkirmishParts {
  readonly content: SkirmishContent;
  readonly slot: SaveSlot<GameSave>;
  readonly saved: GameSave | undefined;
  readonly screen: Signal<Screen>;
  readonly speed: ReadonlySignal<number>;
}

/** Single fights picked from the title screen, with a save of their own. */
export class Skirmish {
  readonly content: SkirmishContent;
  readonly encounters: readonly Encounter[];
  readonly tab = signal<'battles' | 'decks'>('battles');
  /** As typed on the skirmish screen. */
  readonly seed = signal('');
  readonly decks: DeckPicker;
  /** The one that is picked on the skirmish screen. */
  readonly picked: Signal<Encounter>;
  /** The name of the fight that Continue would resume. */
  readonly inProgress = computed(() => {
    const { battle, deck } = this.#saved.value ?? {};
    return battle ? this.content.encounters.get(battle.encounter).name : deck?.name;
  });
  readonly #parts: SkirmishParts;
  readonly #saved: Signal<GameSave | undefined>;

  constructor(parts: SkirmishParts) {
    this.#parts = parts;
    this.#saved = signal(parts.saved);
    this.content = parts.content;
    this.decks = new DeckPicker(parts.content, this.seed);
    this.encounters = parts.content.encounters.all;
    this.picked = signal(itemAt(this.encounters, 0));
  }

  get savedAt(): number {
    return this.#saved.value?.savedAt ?? 0;
  }

  showChoices(): void {
    this.seed.value = inventSeed();
    this.#parts.screen.value = { kind: 'skirmish' };
  }

  /** Starts a battle, by default with a whole fleet. A blank seed gets a new one. */
  start(encounter: Encounter, typedSeed: string, fleet = this.#parts.content.fleet): void {
    const seed = typedSeed.trim() || inventSeed();
    const battle = {
      ...openingState(this.#parts.content.battle, fleet, encounter),
      encounter: encounter.key,
      log: [],
    };
    this.picked.value = encounter;
    void this.#save({ seed, battle, deck: null });
    this.#show(seed, battle);
  }

  /** Starts the deck fight that is picked. A blank seed gets a new one. */
  startDeck(typedSeed: string): void {
    const seed = typedSeed.trim() || inventSeed();
    const setup = this.decks.setupFor(seed);
    const deck = openingDeck(this.content.deck, setup, seed, this.decks.shipName(seed));
    // A look around the Rocket is no fight, and leaves the saved one alone.
    const isKept = setup.mission !== 'peace';
    if (isKept) void this.#save({ seed, battle: null, deck });
    this.#showDeck(seed, deck, isKept);
  }

  resume(): void {
    const saved = this.#saved.value;
    if (saved?.battle) this.#show(saved.seed, saved.battle);
    else if (saved?.deck) this.#showDeck(saved.seed, saved.deck, true);
  }

  /** The encounter that a victory over this one leads on to. */
  after(encounter: Encounter): Encounter | undefined {
    return this.encounters[this.encounters.indexOf(encounter) + 1];
  }

  flush(): Promise<void> {
    return this.#parts.slot.flush();
  }

  #show(seed: string, saved: BattleSave): void {
    const { content, screen, speed } = this.#parts;
    const battle = new BattleDirector({
      content: content.battle,
      encounter: content.encounters.get(saved.encounter),
      seed,
      dice: battleDice(`${seed} ${saved.encounter}`),
      saved,
      speed,
      save: (state, { outcome }) => this.#save({ seed, battle: outcome ? null : state, deck: null }),
    });
    screen.value = { kind: 'battle', battle };
  }

  #showDeck(seed: string, saved: DeckSave, isKept: boolean): void {
    const deck = new DeckDirector({
      content: this.content.deck,
      seed,
      sky: DECK_SKY,
      saved,
      save: async (state, result) => {
        if (isKept) await this.#save({ seed, battle: null, deck: result ? null : state });
      },
    });
    this.tab.value = 'decks';
    this.#parts.screen.value = { kind: 'deck', deck };
  }

  #save(game: Omit<GameSave, 'savedAt'>): Promise<void> {
    const save = { ...game, savedAt: Date.now() };
    this.#saved.value = save;
    return this.#parts.slot.save(save);
  }
}
