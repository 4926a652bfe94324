import type { ComponentType, Fields } from './component.ts';
import { byId, Entity, type EntityId } from './entity.ts';
import { createEcsyWorld } from './internals.ts';
import { OrderedResults, type Query } from './query.ts';
import type { EntitySnapshot, WorldSnapshot } from './snapshot.ts';
import type { SystemType } from './system.ts';

/** An ECSY world that plays the same after a save, and beside any number of others. */
export class World {
  readonly #ecsy = createEcsyWorld();
  readonly #registry: (ComponentType | undefined)[] = [];
  readonly #typesByName = new Map<string, ComponentType>();
  readonly #entities = new Map<EntityId, Entity>();
  readonly #results: (OrderedResults | undefined)[] = [];
  #nextId: EntityId = 1;

  constructor(types: readonly ComponentType[]) {
    for (const type of types) {
      if (this.#typesByName.has(type.name)) throw new Error(`Two components are named ${type.name}.`);
      this.#typesByName.set(type.name, type);
      this.#registry[type.slot] = type;
      this.#ecsy.componentsManager.nextComponentId = type.slot;
      this.#ecsy.registerComponent(type.ecsyClass, false);
    }
  }

  /** Systems run in the order in which they were added. */
  addSystems<Scope>(systems: readonly SystemType<Scope>[], scope: Scope): void {
    for (const system of systems) this.#ecsy.registerSystem(system.ecsyClass, { scope });
  }

  /** Runs every system once. */
  execute(): void {
    // Given no delta, ECSY would take one from the wall clock.
    this.#ecsy.execute(1, 0);
  }

  spawn(parent?: Entity): Entity {
    return this.#create(this.#nextId++, parent);
  }

  /** Destroys the entity and its children. Doing so twice is harmless. */
  destroy(entity: Entity): void {
    if (!entity.alive) return;
    for (const child of entity.children) this.destroy(child);
    this.#entities.delete(entity.id);
    entity.release();
  }

  find(id: EntityId): Entity | undefined {
    return this.#entities.get(id);
  }

  /** For an entity that is known to exist. */
  get(id: EntityId): Entity {
    const entity = this.#entities.get(id);
    if (!entity) throw new Error(`There is no entity ${id}.`);
    return entity;
  }

  /** The matches as of this call, in order of id. A loop over them may add, remove and destroy freely. */
  select(query: Query): readonly Entity[] {
    return (this.#results[query.slot] ?? this.#watch(query)).entities;
  }

  snapshot(): WorldSnapshot {
    const entities = [...this.#entities.values()].sort(byId).map((entity): EntitySnapshot => {
      const components: Record<string, Fields> = {};
      for (const type of entity.types) type.copy(entity.get(type) as object, (components[type.name] = {}));
      return { id: entity.id, parent: entity.parent?.id ?? null, components };
    });
    return { nextId: this.#nextId, entities };
  }

  /** Works in place, and going back to the same snapshot touches only what has changed, so previews are cheap. */
  restore(snapshot: WorldSnapshot): void {
    for (const saved of snapshot.entities) {
      const { id, parent, components } = saved;
      const entity = this.#revive(id, parent === null ? undefined : this.get(parent));
      if (entity.restoredTo === saved) continue;
      for (const type of entity.types) if (!components[type.name]) entity.remove(type);
      for (const name in components) entity.set(this.#typeNamed(name), components[name] ?? {});
      entity.restoredTo = saved;
    }
    if (snapshot.entities.length < this.#entities.size) {
      const kept = new Set(snapshot.entities.map(({ id }) => id));
      for (const entity of this.#entities.values()) if (!kept.has(entity.id)) this.destroy(entity);
    }
    this.#nextId = snapshot.nextId;
  }

  #create(id: EntityId, parent: Entity | undefined): Entity {
    const inner = this.#ecsy.createEntity();
    inner.handle = new Entity(id, parent, inner, this.#registry);
    this.#entities.set(id, inner.handle);
    return inner.handle;
  }

  #revive(id: EntityId, parent: Entity | undefined): Entity {
    const present = this.#entities.get(id);
    if (present && present.parent === parent) return present;
    if (present) this.destroy(present);
    return this.#create(id, parent);
  }

  #typeNamed(name: string): ComponentType<unknown, object> {
    const type = this.#typesByName.get(name);
    if (!type) throw new Error(`This world does not know ${name}.`);
    return type as ComponentType<unknown, object>;
  }

  #watch(query: Query): OrderedResults {
    const classes = query.types.map((type) => this.#typeNamed(type.name).ecsyClass);
    return (this.#results[query.slot] = new OrderedResults(
      this.#ecsy.entityManager.queryComponents(classes),
      query.admits,
    ));
  }
}
