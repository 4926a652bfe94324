import { seedWords } from '../core/seed.ts';
import { defineQuery } from '../ecs/query.ts';
import type { WorldSnapshot } from '../ecs/snapshot.ts';
import { World } from '../ecs/world.ts';
import { ExposureSystem, FireSystem } from './hazards/system.ts';
import { AbandonedSiteSystem } from './machines/job.ts';
import { AlarmSystem } from './missions/alarm.ts';
import { enterDoor, fitOut } from './missions/fittings.ts';
import { ExplorationSystem } from './missions/fog.ts';
import { MissionSystem } from './missions/review.ts';
import {
  Chart,
  DeckRoot,
  Dice,
  Objective,
  Reputation,
  Salvage,
  Scheduled,
  Walker,
} from './model/components.ts';
import type { MissionKey } from './model/keys.ts';
import { BODIES, DOORS, FIRES } from './model/queries.ts';
import type { DeckScope } from './model/scope.ts';
import { isUp } from './people/senses.ts';
import { enterInAgenda, SchedulerSystem } from './scheduler/scheduler.ts';
import { tileOf } from './space/body.ts';
import { Crowd } from './space/crowd.ts';
import { Pathfinder } from './space/pathfinder.ts';
import { Terrain } from './space/terrain.ts';
import { WalkingSystem } from './space/walking.ts';

const SCHEDULED = defineQuery(Scheduled);
const WALKERS = defineQuery(Walker);

type Givens = Pick<DeckScope, 'content' | 'plan' | 'emit'>;

function emptyScope({ content, plan, emit }: Givens): DeckScope {
  const world = new World(content.components);
  const terrain = new Terrain(plan);
  const scope: DeckScope = {
    world,
    root: world.spawn(),
    content,
    plan,
    terrain,
    crowd: new Crowd(terrain),
    pathfinder: new Pathfinder(terrain),
    agenda: new Map(),
    travellers: new Set(),
    emit,
    now: 0,
  };
  world.addSystems(
    [
      SchedulerSystem,
      ...content.machines.all.map(({ system }) => system),
      AbandonedSiteSystem,
      WalkingSystem,
      FireSystem,
      ExposureSystem,
      ExplorationSystem,
      AlarmSystem,
      MissionSystem,
    ],
    scope,
  );
  return scope;
}

/** A deck with its doors and props, and nobody aboard. */
export function freshScope(givens: Givens, mission: MissionKey, seed: string): DeckScope {
  const scope = emptyScope(givens);
  const { rooms } = givens.plan;
  scope.root
    .set(DeckRoot, { mission })
    .set(Dice, { salt: seedWords(seed, 'deck')[0] })
    .set(Chart, { explored: rooms.map(() => false), hazards: rooms.map(() => null) })
    .set(Objective, {})
    .set(Reputation, {})
    .set(Salvage, {});
  fitOut(scope);
  return scope;
}

/** Restores the world, and rebuilds all that is derived from it. */
export function restoredScope(givens: Givens, snapshot: WorldSnapshot): DeckScope {
  const scope = emptyScope(givens);
  const { world, crowd, terrain } = scope;
  world.restore(snapshot);
  scope.now = scope.root.get(DeckRoot).tick;
  for (const door of world.select(DOORS)) enterDoor(scope, door);
  for (const fire of world.select(FIRES)) terrain.fires[tileOf(fire)] = fire;
  for (const body of world.select(BODIES).filter(isUp)) crowd.add(body);
  for (const walker of world.select(WALKERS)) scope.travellers.add(walker);
  for (const call of world.select(SCHEDULED)) enterInAgenda(scope, call);
  return scope;
}
