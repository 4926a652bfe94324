import { itemAt } from '../core/lists.ts';
import type { ComponentType } from './component.ts';
import { byId, type Entity, type EntityId } from './entity.ts';
import type { EcsyQuery } from './internals.ts';

/** Names the entities that have all of some components. Declare it once and give it to `world.select`. */
export interface Query {
  readonly slot: number;
  readonly types: readonly ComponentType[];
  /** Narrows it to some ids. */
  readonly admits?: (id: EntityId) => boolean;
}

let nextSlot = 0;

export function defineQuery(...types: [ComponentType, ...ComponentType[]]): Query {
  return { slot: nextSlot++, types };
}

/** Deals a query's matches into so many queries by id, for systems that visit a share of them at a time. */
export function splitQuery({ types }: Query, shares: number): Query[] {
  return Array.from({ length: shares }, (_, share) => ({
    slot: nextSlot++,
    types,
    admits: (id) => id % shares === share,
  }));
}

/** Where the id is in a list that is in order of id, or where it belongs. */
function placeOf(entities: readonly Entity[], id: EntityId): number {
  let low = 0;
  for (let high = entities.length; low < high;) {
    const middle = (low + high) >> 1;
    if (itemAt(entities, middle).id < id) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** ECSY lists matches by history and edits the list under a loop. This one is by id, and is replaced whole. */
export class OrderedResults {
  readonly #matches: Entity[];
  #copy: readonly Entity[] | undefined;

  constructor(query: EcsyQuery, admits: Query['admits'] = () => true) {
    this.#matches = query.entities
      .map(({ handle }) => handle)
      .filter(({ id }) => admits(id))
      .sort(byId);
    const listen = (event: string, change: (place: number, entity: Entity) => void): void =>
      query.eventDispatcher.addEventListener(event, ({ handle }) => {
        if (!admits(handle.id)) return;
        change(placeOf(this.#matches, handle.id), handle);
        this.#copy = undefined;
      });
    listen(query.ENTITY_ADDED, (place, entity) => this.#matches.splice(place, 0, entity));
    listen(query.ENTITY_REMOVED, (place) => this.#matches.splice(place, 1));
  }

  get entities(): readonly Entity[] {
    return (this.#copy ??= this.#matches.slice());
  }
}
