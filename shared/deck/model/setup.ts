import type { Blow, BoardingObjective, OtherCiv, StationKey } from './keys.ts';

// Classes, weapons, traits, injuries and kinds of fighter are given by key.

export interface OfficerSetup {
  readonly name: string;
  readonly class: string;
  /** By default, that of the class. */
  readonly weapon?: string;
  readonly traits?: readonly string[];
  readonly health?: number;
  readonly injury?: string | null;
  /** Where the officer works on the Rocket's deck. */
  readonly station?: StationKey | null;
}

interface Crewed {
  readonly squad: readonly OfficerSetup[];
  /** Below zero, a civ is hostile. By default only the salvagers are not. */
  readonly reputation?: Readonly<Partial<Record<OtherCiv, number>>>;
}

export interface BoardingSetup extends Crewed {
  readonly mission: BoardingObjective;
  readonly garrison: readonly string[];
  /** The kinds that reinforcements are drawn from. */
  readonly reserves: readonly string[];
  readonly blow?: Blow;
}

interface AboardTheRocket extends Crewed {
  readonly wrecked?: readonly StationKey[];
}

export interface DefenceSetup extends AboardTheRocket {
  readonly mission: 'defend';
  readonly raiders: readonly string[];
  /** The station that they have come to wreck. */
  readonly station: StationKey;
}

export interface PeaceSetup extends AboardTheRocket {
  readonly mission: 'peace';
}

/** Two equal sides. In a load test they start mingled, the fallen are replaced, and it never ends. */
export interface MeleeSetup {
  readonly mission: 'melee' | 'loadTest';
  readonly fighters: number;
  readonly civs: readonly OtherCiv[];
}

export type DeckSetup = BoardingSetup | DefenceSetup | PeaceSetup | MeleeSetup;
