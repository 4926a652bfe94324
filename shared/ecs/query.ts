import type { ComponentType } from './component.ts';
import { byId, type Entity } from './entity.ts';
import type { EcsyQuery } from './internals.ts';

/** Names the entities that have all of some components. Declare it once and give it to `world.select`. */
export interface Query {
  readonly slot: number;
  readonly types: readonly ComponentType[];
}

let nextSlot = 0;

export function defineQuery(...types: [ComponentType, ...ComponentType[]]): Query {
  return { slot: nextSlot++, types };
}

/** ECSY lists matches by history and edits the list under a loop. This one is by id, and is replaced whole. */
export class OrderedResults {
  readonly #query: EcsyQuery;
  #entities: readonly Entity[] | undefined;

  constructor(query: EcsyQuery) {
    this.#query = query;
    const forget = (): void => {
      this.#entities = undefined;
    };
    query.eventDispatcher.addEventListener(query.ENTITY_ADDED, forget);
    query.eventDispatcher.addEventListener(query.ENTITY_REMOVED, forget);
  }

  get entities(): readonly Entity[] {
    return (this.#entities ??= this.#query.entities.map((inner) => inner.handle).sort(byId));
  }
}
