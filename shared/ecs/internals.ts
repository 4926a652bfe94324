import type { Component, ComponentConstructor } from 'ecsy/src/Component.js';
import type { Entity as EcsyEntity } from 'ecsy/src/Entity.js';
import { World as EcsyWorld } from 'ecsy/src/World.js';
import type { Entity } from './entity.ts';

// The parts of ECSY that its own types leave out. They are why its version is pinned.

export type LinkedEntity = EcsyEntity & { handle: Entity };

export interface EcsyQuery {
  readonly entities: readonly LinkedEntity[];
  readonly eventDispatcher: { addEventListener(event: string, listener: () => void): void };
  readonly ENTITY_ADDED: string;
  readonly ENTITY_REMOVED: string;
}

export interface OpenWorld extends EcsyWorld<LinkedEntity> {
  readonly componentsManager: { nextComponentId: number };
  readonly entityManager: { queryComponents(types: ComponentConstructor<Component<unknown>>[]): EcsyQuery };
}

export function createEcsyWorld(): OpenWorld {
  return new EcsyWorld<LinkedEntity>() as OpenWorld;
}
