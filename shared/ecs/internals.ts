import type { Component, ComponentConstructor } from 'ecsy/src/Component.js';
import type { Entity as EcsyEntity } from 'ecsy/src/Entity.js';
import type { System } from 'ecsy/src/System.js';
import { World as EcsyWorld } from 'ecsy/src/World.js';
import type { Entity } from './entity.ts';

// The parts of ECSY that its own types leave out. They are why its version is pinned.

export type LinkedEntity = EcsyEntity & {
  handle: Entity;
  /** Its index in ECSY's list of all entities. */
  place: number;
  readonly queries: readonly EcsyQuery[];
  readonly _pool: { release(entity: EcsyEntity): void };
};

type EcsyClass = ComponentConstructor<Component<unknown>>;

export interface EcsyQuery {
  readonly entities: readonly LinkedEntity[];
  readonly eventDispatcher: {
    addEventListener(event: string, listener: (entity: LinkedEntity) => void): void;
  };
  readonly ENTITY_ADDED: string;
  readonly ENTITY_REMOVED: string;
  match(entity: LinkedEntity): boolean;
  addEntity(entity: LinkedEntity): void;
  removeEntity(entity: LinkedEntity): void;
}

type ComponentListener = (entity: LinkedEntity, type: EcsyClass) => void;

export interface OpenWorld extends EcsyWorld<LinkedEntity> {
  readonly componentsManager: { nextComponentId: number };
  readonly systemManager: { executeSystem(system: System, delta: number, time: number): void };
  readonly entityManager: {
    readonly _entities: LinkedEntity[];
    readonly _queryManager: {
      onEntityComponentAdded: ComponentListener;
      onEntityComponentRemoved: ComponentListener;
    };
    createEntity(): LinkedEntity;
    removeEntity(entity: LinkedEntity): void;
    entityRemoveAllComponents(entity: LinkedEntity, immediately: true): void;
    queryComponents(types: EcsyClass[]): EcsyQuery;
  };
}

/** ECSY shows each change of component to every query. This shows it only to those that name the component. */
function indexQueries({ entityManager }: OpenWorld): void {
  const watchers = new Map<EcsyClass, Set<EcsyQuery>>();
  const createQuery = entityManager.queryComponents.bind(entityManager);
  entityManager.queryComponents = (types) => {
    const query = createQuery(types);
    for (const type of types) watchers.getOrInsert(type, new Set()).add(query);
    return query;
  };
  entityManager._queryManager.onEntityComponentAdded = (entity, type) =>
    watchers.get(type)?.forEach((query) => query.match(entity) && query.addEntity(entity));
  entityManager._queryManager.onEntityComponentRemoved = (entity, type) =>
    watchers.get(type)?.forEach((query) => entity.queries.includes(query) && query.removeEntity(entity));
}

/** ECSY searches its list of all entities to remove one, and then closes the gap. This fills it with the last. */
function hastenRemoval({ entityManager }: OpenWorld): void {
  const entities = entityManager._entities;
  const createEntity = entityManager.createEntity.bind(entityManager);
  entityManager.createEntity = () => {
    const entity = createEntity();
    entity.place = entities.length - 1;
    return entity;
  };
  entityManager.removeEntity = (entity) => {
    entity.alive = false;
    entityManager.entityRemoveAllComponents(entity, true);
    const last = entities.pop();
    if (last && last !== entity) entities[(last.place = entity.place)] = last;
    entity._pool.release(entity);
  };
}

export function createEcsyWorld(): OpenWorld {
  const world = new EcsyWorld<LinkedEntity>() as OpenWorld;
  // ECSY would read the clock twice for each system, for statistics that nothing asks for.
  world.systemManager.executeSystem = (system, delta, time) => system.execute(delta, time);
  indexQueries(world);
  hastenRemoval(world);
  return world;
}
