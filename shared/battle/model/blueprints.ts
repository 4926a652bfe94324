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
import type { Condition, Trait } from './triggers.ts';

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
  /**
   * A capital ship cannot be hacked, never surrenders, and is crippled rather than destroyed. A turret and a
   * ward take no orders and have a spot of their own: a turret acts through its traits, and a ward is only protected.
   */
  readonly build?: 'capital' | 'turret' | 'ward';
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
  /** Ships that the player is to protect. */
  readonly wards?: readonly CharacterBlueprint[];
  /** Its objective, if that is not simply to destroy, and any rules of its own. */
  readonly conditions?: readonly Condition[];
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
export type Fleet = readonly FleetShip[];

export interface FleetShip {
  readonly key: string;
  readonly hull: number;
  /** By default, that of its kind. */
  readonly maxHull?: number;
  /** The keys of its abilities that are upgraded. */
  readonly upgrades?: readonly string[];
}

/** What a run brings to a battle beside the fleet. */
export interface BattleTerms {
  /** The keys of modules, station bonuses, hazards and difficulty rules. */
  readonly conditions: readonly string[];
  /** The Rocket's stations that are intact. With none, no pod is launched. */
  readonly stations: readonly string[];
}

/** A part for the Rocket that changes a rule of every battle. */
export interface Module extends Condition {
  readonly kind: 'module';
  readonly rarity: 'common' | 'rare';
  /** The way of building a ship that it serves. */
  readonly school: string;
}

/** A rocket that a run can start with. */
export interface RocketChoice {
  /** That of its blueprint. */
  readonly key: string;
  /** The drones that come with it, unless the player picks others. */
  readonly drones: readonly string[];
}

/** The fights of one sector. */
export interface SectorFights {
  readonly battles: readonly Encounter[];
  readonly elites: readonly Encounter[];
  readonly bosses: readonly Encounter[];
  readonly hazards: readonly Condition[];
}
