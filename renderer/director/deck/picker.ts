import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { Random } from '../../../shared/core/random.ts';
import { Deck } from '../../../shared/deck/deck.ts';
import { setupRefusal } from '../../../shared/deck/missions/setup-refusal.ts';
import { BOARDING_OBJECTIVES, type OtherCiv } from '../../../shared/deck/model/keys.ts';
import type { DeckContent } from '../../../shared/deck/model/scope.ts';
import type { BoardingSetup, DeckSetup, DefenceSetup } from '../../../shared/deck/model/setup.ts';
import type { UnitView } from '../../../shared/deck/view/types.ts';
import { blowOf } from '../../../shared/save/deck.ts';
import { figureOf, vesselFor, type Vessel } from './looks.ts';

export const SKIRMISH_MISSIONS = [...BOARDING_OBJECTIVES, 'defend', 'melee', 'peace'] as const;
export type SkirmishMission = (typeof SKIRMISH_MISSIONS)[number];

const EPITHETS = 'Rusted Black Hollow Laughing Crooked Bitter Gilded Drowned'.split(' ');
const EMBLEMS = 'Crown Widow Tithe Jackal Bargain Lantern Gallows Promise'.split(' ');

const SMALLEST_MELEE: DeckSetup = { mission: 'melee', fighters: 2, civs: ['pirates'] };

/** A fight as it would open. */
export interface DeckPreview {
  readonly vessel: Vessel;
  readonly aboard: readonly { readonly unit: UnitView; readonly figure: string }[];
}

export interface DeckChoices {
  readonly deck: DeckContent;
  readonly drawFight: (
    seed: string,
    objective: Exclude<SkirmishMission, 'melee' | 'peace'>,
  ) => BoardingSetup | DefenceSetup;
}

/** The deck fight that is being put together on the skirmish screen. */
export class DeckPicker {
  readonly mission = signal<SkirmishMission>('clear');
  /** As typed. */
  readonly fighters = signal('60');
  readonly civs = signal<readonly OtherCiv[]>(['pirates']);
  readonly setup = computed(() => this.setupFor(this.#seed.value));
  readonly refusal = computed(() => setupRefusal(this.#choices.deck, this.setup.value));
  /** While the setup is refused, there is nobody aboard the smallest arena. */
  readonly preview = computed((): DeckPreview => {
    const { deck: content } = this.#choices;
    const isRefused = this.refusal.value !== undefined;
    const setup = isRefused ? SMALLEST_MELEE : this.setup.value;
    const deck = Deck.start(content, setup, this.#seed.value);
    return {
      vessel: vesselFor(deck.plan, setup.mission, blowOf(setup)),
      aboard: isRefused ? [] : deck.view().units.map((unit) => ({ unit, figure: figureOf(content, unit) })),
    };
  });
  readonly #choices: DeckChoices;
  readonly #seed: ReadonlySignal<string>;

  constructor(choices: DeckChoices, seed: ReadonlySignal<string>) {
    this.#choices = choices;
    this.#seed = seed;
  }

  toggleCiv(civ: OtherCiv): void {
    const civs = this.civs.value;
    this.civs.value = civs.includes(civ) ? civs.filter((other) => other !== civ) : [...civs, civ].toSorted();
  }

  setupFor(seed: string): DeckSetup {
    const mission = this.mission.value;
    if (mission === 'peace') return { mission, squad: this.#choices.drawFight(seed, 'defend').squad };
    if (mission !== 'melee') return this.#choices.drawFight(seed, mission);
    const typed = this.fighters.value.trim();
    return { mission, fighters: /^\d+$/.test(typed) ? Number(typed) : NaN, civs: this.civs.value };
  }

  shipName(seed: string): string {
    if (this.mission.value === 'defend' || this.mission.value === 'peace') return 'The Main Rocket';
    const random = Random.seeded(seed, 'ship name');
    return `The ${random.pick(EPITHETS)} ${random.pick(EMBLEMS)}`;
  }
}
