import { defineTag } from '../../ecs/component.ts';
import {
  AbilityUsability,
  defineAbilities,
  type AbilityGroup,
  type AbilitySpec,
  type CharacterId,
} from './ability-data.ts';
import type { StableElement } from './elements.ts';
import type { RoleKey } from './keys.ts';
import type { Trait } from './triggers.ts';

/** Whom the AI would rather attack. */
export type Preference = 'rocket' | 'weakest' | 'sturdiest';

/** A character as content writes it. */
export interface CharacterSpec {
  /** Names it in saves and names its art, so it must never change. */
  readonly key: string;
  readonly name: string;
  readonly role: RoleKey;
  /** A line on what it is for, or on the problem that it poses. */
  readonly blurb: string;
  readonly hull: number;
  /** The element of its basic attack, which it also resists. */
  readonly element?: StableElement;
  /** A capital ship cannot be hacked and never surrenders. A turret takes no orders. */
  readonly build?: 'capital' | 'turret';
  readonly preference?: Preference;
  readonly traits?: readonly Trait[];
  readonly abilities: Readonly<Record<string, AbilitySpec>>;
}

export interface CharacterBlueprint extends Omit<CharacterSpec, 'abilities'> {
  readonly id: CharacterId;
  readonly traits: readonly Trait[];
  readonly kit: AbilityGroup;
}

export function defineCharacter({ abilities, ...spec }: CharacterSpec): CharacterBlueprint {
  const id = defineTag(`Character:${spec.key}`);
  const kit = defineAbilities(spec.key, AbilityUsability.Unique(id), abilities);
  return { traits: [], ...spec, id, kit };
}

export function isFlagship({ role, build }: CharacterBlueprint): boolean {
  return role === 'Master' || role === 'Boss' || build === 'capital';
}

/** The enemy's side of a battle. */
export interface EnemyForce {
  readonly opening: readonly CharacterBlueprint[];
  /** They arrive one a round, as places open. */
  readonly waiting?: readonly CharacterBlueprint[];
  /** A boss summons these. */
  readonly hangar?: readonly CharacterBlueprint[];
  /** How many fit on the field: by default, as many as open the battle. */
  readonly places?: number;
}

export interface Encounter extends EnemyForce {
  readonly key: string;
  readonly name: string;
  readonly region: string;
  readonly brief: string;
  /** Names its backdrop. */
  readonly sky: string;
}

/** The player's side of a battle: the Rocket and its drones, with the hull that each has left. */
export type Fleet = readonly { readonly key: string; readonly hull: number }[];
