import type { Encounter, Module, RocketChoice, SectorFights } from '../../battle/model/blueprints.ts';
import type { BattleContent } from '../../battle/model/content.ts';
import type { Catalogue } from '../../core/catalogue.ts';
import type { Random } from '../../core/random.ts';
import type { BoardingObjective } from '../../deck/model/keys.ts';
import type { DeckContent } from '../../deck/model/scope.ts';
import type { BoardingSetup, DefenceSetup, OfficerSetup } from '../../deck/model/setup.ts';
import type { Change } from './change.ts';

export interface Sector extends SectorFights {
  /** Also names its sky. */
  readonly key: string;
  readonly name: string;
  readonly story: string;
  /** Scales the number of foes on its decks. */
  readonly garrison: number;
  /** What to call its derelicts. */
  readonly derelicts: readonly string[];
}

/** The numbers that a difficulty may change. */
export interface Tuning {
  /** How many steps behind the pirate fleet starts each sector. */
  readonly lead: number;
  readonly scrap: number;
  readonly dockRepair: number;
  readonly pricePercent: number;
  readonly offers: number;
  readonly garrisonPercent: number;
  readonly hazardPercent: number;
  /** How many battles an injury lasts. */
  readonly convalescence: number;
}

/** A difficulty, or a step of the ladder above them. */
export interface Level extends Tuning {
  readonly key: string;
  readonly name: string;
  readonly text: string;
  /** The level that must be won first. */
  readonly after: string | null;
  /** The keys of the rules that it adds to every battle. */
  readonly conditions: readonly string[];
}

/** What must be aboard, or be true, for a choice to be open. */
export type Need =
  | { readonly officer: string }
  | { readonly trait: string }
  | { readonly drone: string }
  | { readonly reputation: number };

export interface EventOutcome {
  /** A choice's outcomes add up to 100. A lone one may leave this out. */
  readonly percent?: number;
  readonly story: string;
  readonly changes: readonly Change[];
}

export interface EventChoice {
  readonly label: string;
  readonly needs?: Need;
  /** In scrap. */
  readonly cost?: number;
  readonly outcomes: readonly EventOutcome[];
}

export interface RunEvent {
  /** Also names its picture. */
  readonly key: string;
  readonly title: string;
  readonly story: string;
  /** The keys of the sectors that it can happen in: by default, all. */
  readonly sectors?: readonly string[];
  readonly choices: readonly EventChoice[];
}

export const OCCASIONS = [
  'sector',
  'victory',
  'closeCall',
  'fled',
  'ambush',
  'boardingWon',
  'boardingLost',
  'defenceWon',
  'defenceLost',
  'officerLost',
  'module',
  'shop',
  'dock',
] as const;
export type Occasion = (typeof OCCASIONS)[number];

/** Lines for each occasion, by the key of the drone or the class of officer that says them. */
export type Remarks = Readonly<Record<string, Partial<Record<Occasion, readonly string[]>>>>;

/** The blueprints that a run is played with. The rules import none, so a test can bring its own. */
export interface RunContent {
  readonly battle: BattleContent;
  readonly deck: DeckContent;
  readonly encounters: Catalogue<Encounter>;
  readonly sectors: readonly Sector[];
  readonly levels: Catalogue<Level>;
  readonly rockets: Catalogue<RocketChoice>;
  readonly modules: Catalogue<Module>;
  readonly events: Catalogue<RunEvent>;
  readonly remarks: Remarks;
  /** The keys of what can be won or bought. */
  readonly finds: Readonly<Record<'drones' | 'weapons' | 'traits' | 'injuries', readonly string[]>>;
  /** The condition that a battle gains when the pirate fleet catches up. */
  readonly ambushRule: string;
  /** One officer of each class. */
  readonly drawSquad: (random: Random) => readonly OfficerSetup[];
  readonly drawDeckFight: (
    random: Random,
    mission: BoardingObjective | 'defend',
    squad: readonly OfficerSetup[],
    strength: number,
  ) => BoardingSetup | DefenceSetup;
}
