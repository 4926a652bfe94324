import type { Module } from '../../battle/model/blueprints.ts';
import type { StableElement } from '../../battle/model/elements.ts';
import type { Blow, BoardingObjective, StationKey } from '../../deck/model/keys.ts';
import type { EntityId } from '../../ecs/entity.ts';
import type { Change } from '../model/change.ts';
import type { NodeKind } from '../model/components.ts';
import type { RewardKind, Scene } from '../model/scene.ts';
import type { Option } from '../scenes/option.ts';

// A run as plain data, with nothing in it that a player cannot see. The screen and the bots both work from it.

export interface Named {
  readonly key: string;
  readonly name: string;
  readonly text: string;
}

export interface ChangeView {
  readonly change: Change;
  readonly title: string;
  readonly text: string;
}

export interface OptionView {
  readonly label: string;
  readonly cost: number;
  readonly needs: string | null;
  readonly refusal: string | null;
  readonly role: Option['role'] | null;
  readonly outcomes: readonly { readonly percent: number; readonly changes: readonly ChangeView[] }[];
}

/** An enemy deck, before the officers go in. */
export interface RaidView {
  readonly name: string;
  readonly mission: BoardingObjective;
  readonly garrison: readonly (Named & { readonly count: number; readonly isHostile: boolean })[];
  readonly blow: { readonly element: Blow; readonly help: string; readonly hazard: string } | null;
  readonly prize: ChangeView;
  readonly optionalPrize: ChangeView;
}

export interface SceneView {
  /** The scene itself, for its kind and the keys that name its pictures. */
  readonly scene: Scene;
  readonly title: string;
  readonly story: string;
  readonly options: readonly OptionView[];
  readonly raid: RaidView | null;
}

export interface FightPreview {
  readonly name: string;
  readonly brief: string;
  /** The keys of the enemy's ships. */
  readonly ships: readonly string[];
  readonly elements: readonly StableElement[];
  readonly hasCapitalShip: boolean;
  readonly objective: Named | null;
  readonly boss: Named | null;
  /** A boss's fight condition. */
  readonly condition: Named | null;
  readonly scrap: number;
}

export interface NodeView {
  readonly id: EntityId;
  readonly kind: NodeKind;
  readonly column: number;
  /** In percent from the top. */
  readonly lane: number;
  readonly next: readonly EntityId[];
  /** `open` is one jump away, and `ahead` can still be reached. */
  readonly state: 'here' | 'visited' | 'open' | 'ahead' | 'missed';
  readonly fight: FightPreview | null;
  readonly hazard: Named | null;
  readonly mission: BoardingObjective | null;
  readonly reward: RewardKind | null;
}

export interface OfficerView {
  readonly id: EntityId;
  readonly name: string;
  readonly class: Named;
  readonly weapon: Named;
  readonly traits: readonly Named[];
  readonly health: number;
  readonly injury: (Named & { readonly battles: number }) | null;
  readonly station: StationKey | null;
}

export interface StationView extends Named {
  readonly key: StationKey;
  readonly officer: EntityId | null;
  readonly trouble: 'wrecked' | 'empty' | 'injured' | null;
}

export interface DroneView {
  readonly id: EntityId;
  readonly key: string;
  readonly name: string;
  readonly hull: number;
  readonly maxHull: number;
  readonly upgrades: readonly string[];
}

export interface RunView {
  readonly seed: string;
  readonly level: Named;
  readonly sector: Named & { readonly number: number; readonly of: number };
  readonly rocket: {
    readonly key: string;
    readonly name: string;
    readonly hull: number;
    readonly maxHull: number;
  };
  readonly scrap: number;
  readonly reputation: number;
  readonly areSalvagersHostile: boolean;
  /** How many steps behind the pirate fleet is. At 0 it ambushes the next jump. */
  readonly lead: number;
  readonly modules: readonly (Named & Pick<Module, 'rarity' | 'school'>)[];
  readonly drones: readonly DroneView[];
  readonly officers: readonly OfficerView[];
  readonly stations: readonly StationView[];
  readonly nodes: readonly NodeView[];
  /** With none, the run is on its map. */
  readonly scene: SceneView | null;
  /** `speaker` is the id of a drone or an officer. */
  readonly remark: { readonly speaker: EntityId; readonly line: string } | null;
}
