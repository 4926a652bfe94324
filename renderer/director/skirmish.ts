import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Encounter, Fleet } from '../../shared/battle/model/blueprints.ts';
import { openingState } from '../../shared/battle/watched-battle.ts';
import { itemAt } from '../../shared/core/lists.ts';
import type { BattleSave } from '../../shared/save/battle.ts';
import type { GameContent, GameSave } from '../../shared/save/game.ts';
import { BattleDirector } from './battle/director.ts';
import type { SaveSlot } from './save-slot.ts';
import type { Screen } from './screen.ts';
import { inventSeed } from './seeds.ts';

export interface SkirmishContent extends GameContent {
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
  readonly encounters: readonly Encounter[];
  /** The one that is picked on the skirmish screen. */
  readonly picked: Signal<Encounter>;
  /** The name of the fight that Continue would resume. */
  readonly inProgress = computed(() => {
    const battle = this.#saved.value?.battle;
    return battle ? this.#parts.content.encounters.get(battle.encounter).name : undefined;
  });
  readonly #parts: SkirmishParts;
  readonly #saved: Signal<GameSave | undefined>;

  constructor(parts: SkirmishParts) {
    this.#parts = parts;
    this.#saved = signal(parts.saved);
    this.encounters = parts.content.encounters.all;
    this.picked = signal(itemAt(this.encounters, 0));
  }

  showChoices(): void {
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
    void this.#save({ seed, battle });
    this.#show(seed, battle);
  }

  resume(): void {
    const saved = this.#saved.value;
    if (saved?.battle) this.#show(saved.seed, saved.battle);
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
      saved,
      speed,
      save: (state, isOver) => this.#save({ seed, battle: isOver ? null : state }),
    });
    screen.value = { kind: 'battle', battle };
  }

  #save(save: GameSave): Promise<void> {
    this.#saved.value = save;
    return this.#parts.slot.save(save);
  }
}
