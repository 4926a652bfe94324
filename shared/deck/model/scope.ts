import type { Catalogue } from '../../core/catalogue.ts';
import type { ComponentType } from '../../ecs/component.ts';
import type { Entity } from '../../ecs/entity.ts';
import type { SystemType } from '../../ecs/system.ts';
import type { World } from '../../ecs/world.ts';
import type { z } from '../../zod.ts';
import type { DeckPlan } from '../plan/types.ts';
import type { Crowd } from '../space/crowd.ts';
import type { Pathfinder } from '../space/pathfinder.ts';
import type { Terrain } from '../space/terrain.ts';
import type { AttackModel, FighterBlueprint, JobData, Trait } from './blueprints.ts';
import type { DeckEvent } from './events.ts';

export interface Machine {
  /** Its owner id in `Busy`. */
  readonly key: string;
  /** Whatever has this component has the behaviour. */
  readonly component: ComponentType;
  readonly system: SystemType<DeckScope>;
  /** What an entity under its control is doing, in a plain word. */
  word(scope: DeckScope, entity: Entity): string;
}

export type ProcData = Readonly<Record<string, number | string>>;

/** Something that the scheduler can call by name. */
export interface Proc<Data extends ProcData = ProcData> {
  readonly key: string;
  readonly schema: z.ZodType<Data>;
  run(scope: DeckScope, data: Data): void;
}

/** What a deck is played with. The rules import no blueprint, so a test can bring its own. */
export interface DeckContent {
  readonly fighters: Catalogue<FighterBlueprint>;
  readonly weapons: Catalogue<AttackModel>;
  readonly traits: Catalogue<Trait>;
  readonly jobs: Catalogue<JobData>;
  readonly procs: Catalogue<Proc>;
  /** In the order in which they think. */
  readonly machines: Catalogue<Machine>;
  readonly components: readonly ComponentType[];
}

/** What every deck rule is handed. All state is in `world`: the rest is fixed, or rebuilt from it on load. */
export interface DeckScope {
  readonly world: World;
  readonly root: Entity;
  readonly content: DeckContent;
  readonly plan: DeckPlan;
  readonly terrain: Terrain;
  readonly crowd: Crowd;
  readonly pathfinder: Pathfinder;
  /** The `Scheduled` entities by tick, each list in order of id. */
  readonly agenda: Map<number, Entity[]>;
  /** Includes everyone who has a route or has yet to come to rest. */
  readonly travellers: Set<Entity>;
  readonly emit: (event: DeckEvent) => void;
  /** A copy of the root's tick, which nearly every rule reads. */
  now: number;
}
