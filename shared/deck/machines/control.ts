import { itemAt } from '../../core/lists.ts';
import type { ComponentType } from '../../ecs/component.ts';
import type { Entity, EntityId } from '../../ecs/entity.ts';
import { defineQuery, splitQuery } from '../../ecs/query.ts';
import { defineSystem } from '../../ecs/system.ts';
import { Busy, claim, holds, release } from '../model/busy.ts';
import { Body } from '../model/components.ts';
import type { DeckScope, Machine } from '../model/scope.ts';
import { PHASES } from '../model/time.ts';
import { setPose } from '../space/body.ts';
import { halt } from '../space/routes.ts';

interface MachineData extends Pick<Machine, 'key' | 'word'> {
  readonly component: ComponentType;
  think(scope: DeckScope, entity: Entity): void;
}

/** Each entity that has the component thinks on every fifth tick, and ids spread them over the five. */
export function defineMachine(data: MachineData): Machine {
  const phases = splitQuery(defineQuery(data.component, Busy, Body), PHASES);
  const system = defineSystem(data.key, (scope: DeckScope) => {
    for (const entity of scope.world.select(itemAt(phases, scope.now % PHASES))) {
      if (entity.alive) data.think(scope, entity);
    }
  });
  return { ...data, system };
}

/** For what a machine does on only some of its turns. It is true on an entity's first turn of each period. */
export function oncePer(period: number, { now }: DeckScope): boolean {
  return (now - 1) % period < PHASES;
}

/** Stops whatever the body was doing. A step in hand is finished. */
function standEasy(scope: DeckScope, entity: Entity): void {
  halt(entity);
  if (entity.get(Body).pose !== 'walk') setPose(scope, entity, 'idle');
}

/** Claims `Busy`, and clears away the last owner's route and pose. */
export function takeControl(
  scope: DeckScope,
  entity: Entity,
  owner: string,
  priority: number,
  target: EntityId | null = null,
): boolean {
  const wasHeld = holds(entity, owner);
  if (!claim(entity, owner, priority, target)) return false;
  if (!wasHeld) standEasy(scope, entity);
  return true;
}

export function letGo(scope: DeckScope, entity: Entity, owner: string): void {
  if (!holds(entity, owner)) return;
  release(entity, owner);
  standEasy(scope, entity);
}
