import { defineComponent } from '../../ecs/component.ts';
import { entityId, type Entity, type EntityId } from '../../ecs/entity.ts';
import { z } from '../../zod.ts';

/** Which system controls an entity. A free one has no owner: in a crowd, that is cheaper than no component. */
export const Busy = defineComponent('Busy', {
  priority: z.int().nonnegative().default(0),
  owner: z.string().nullable().default(null),
  target: entityId.nullable().default(null),
});

export function holds(entity: Entity, owner: string): boolean {
  return entity.get(Busy).owner === owner;
}

/** On a tie the holder keeps it. */
export function yieldsTo(entity: Entity, priority: number): boolean {
  return priority > entity.get(Busy).priority;
}

export function mayClaim(entity: Entity, owner: string, priority: number): boolean {
  return holds(entity, owner) || yieldsTo(entity, priority);
}

/** Takes control, or changes the priority and target of what the owner already holds. */
export function claim(
  entity: Entity,
  owner: string,
  priority: number,
  target: EntityId | null = null,
): boolean {
  if (!mayClaim(entity, owner, priority)) return false;
  const busy = entity.edit(Busy);
  busy.priority = priority;
  busy.owner = owner;
  busy.target = target;
  return true;
}

/** Does nothing unless the owner holds it. */
export function release(entity: Entity, owner: string): void {
  if (holds(entity, owner)) entity.set(Busy, {});
}
