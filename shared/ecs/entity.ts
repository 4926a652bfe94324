import type { Entity as EcsyEntity } from 'ecsy/src/Entity.js';
import { z } from '../zod.ts';
import type { ComponentType, DeepReadonly, Tag } from './component.ts';

/** Ids are never reused, so a stale one finds nobody rather than somebody else. */
export type EntityId = number;
export const entityId = z.int().positive();

/** The component types that a world knows, by slot. */
export type Registry = readonly (ComponentType | undefined)[];

type Slots = Readonly<Record<number, object | undefined>>;

/** A handle on an ECSY entity that goes dead with it, although ECSY recycles the entity itself. */
export class Entity {
  readonly id: EntityId;
  readonly parent: Entity | undefined;
  /** For the world alone: the saved state that this was last restored to, until it is next changed. */
  restoredTo: object | undefined;
  #children: readonly Entity[] = [];
  #types: readonly ComponentType[] = [];
  #inner: EcsyEntity | undefined;
  #slots: Slots;
  readonly #registry: Registry;

  constructor(id: EntityId, parent: Entity | undefined, inner: EcsyEntity, registry: Registry) {
    this.id = id;
    this.parent = parent;
    this.#inner = inner;
    this.#slots = inner.getComponents();
    this.#registry = registry;
    if (parent) parent.#children = [...parent.#children, this].sort(byId);
  }

  get alive(): boolean {
    return this.#inner !== undefined;
  }

  /** In order of id. The list is never changed in place, so a loop may destroy children. */
  get children(): readonly Entity[] {
    return this.#children;
  }

  /** The types of its components, in no meaningful order. */
  get types(): readonly ComponentType[] {
    return this.#types;
  }

  has(type: ComponentType): boolean {
    return this.#slots[type.slot] !== undefined;
  }

  find<Data>(type: ComponentType<Data, unknown>): DeepReadonly<Data> | undefined {
    return this.#slots[type.slot] as DeepReadonly<Data> | undefined;
  }

  /** For a component that the entity is known to have. */
  get<Data>(type: ComponentType<Data, unknown>): DeepReadonly<Data> {
    const data = this.#slots[type.slot];
    if (data === undefined) throw new Error(`Entity ${this.id} has no ${type.name}.`);
    return data as DeepReadonly<Data>;
  }

  /** The only way to change a component's fields. Do not keep the result across a restore. */
  edit<Data>(type: ComponentType<Data, unknown>): Data {
    this.restoredTo = undefined;
    return this.get(type) as Data;
  }

  /** Adds the component, or replaces all of its fields. */
  set(type: Tag): this;
  set<Init extends object>(type: ComponentType<unknown, Init>, values: DeepReadonly<Init>): this;
  set(type: ComponentType, values: object = {}): this {
    this.restoredTo = undefined;
    const present = this.#slots[type.slot];
    if (present) {
      type.copy(values, present);
      return this;
    }
    if (!this.#inner) throw new Error(`Entity ${this.id} is destroyed.`);
    if (this.#registry[type.slot] !== type) throw new Error(`This world does not know ${type.name}.`);
    this.#inner.addComponent(type.ecsyClass, values);
    this.#types = [...this.#types, type];
    return this;
  }

  /** Takes effect at once: ECSY's deferred removal breaks when a component comes back in the same frame. */
  remove(type: ComponentType): this {
    if (!this.has(type)) return this;
    this.restoredTo = undefined;
    this.#inner?.removeComponent(type.ecsyClass, true);
    this.#types = this.#types.filter((other) => other !== type);
    return this;
  }

  /** For the world alone, which also forgets the id: call `world.destroy`. */
  release(): void {
    this.#inner?.remove(true);
    this.#inner = undefined;
    this.#slots = {};
    this.#types = [];
    if (this.parent) this.parent.#children = this.parent.#children.filter((child) => child !== this);
  }
}

export function byId(a: Entity, b: Entity): number {
  return a.id - b.id;
}
