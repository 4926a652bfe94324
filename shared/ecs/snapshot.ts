import { z } from '../zod.ts';
import type { ComponentType } from './component.ts';
import { entityId, type EntityId } from './entity.ts';

export interface EntitySnapshot {
  readonly id: EntityId;
  readonly parent: EntityId | null;
  /** By the component's name. */
  readonly components: Readonly<Record<string, object | undefined>>;
}

/** Plain JSON that shares no object with a world. Entities are in order of id, so parents come first. */
export interface WorldSnapshot {
  readonly nextId: EntityId;
  readonly entities: readonly EntitySnapshot[];
}

function isWellFormed({ nextId, entities }: WorldSnapshot): boolean {
  const seen = new Set<EntityId>();
  let last = 0;
  for (const { id, parent } of entities) {
    if (id <= last || (parent !== null && !seen.has(parent))) return false;
    seen.add(id);
    last = id;
  }
  return last < nextId;
}

/** Checks a snapshot from outside, and fills in the fields that have gained a default since it was taken. */
export function snapshotSchema(types: readonly ComponentType[]): z.ZodType<WorldSnapshot> {
  const byName = new Map(types.map((type) => [type.name, type.schema]));
  // An entity has few of the many types, so each is looked up rather than all being tried.
  const components = z.record(z.string(), z.unknown()).transform((given, context) => {
    const checked: Record<string, object> = {};
    for (const [name, fields] of Object.entries(given)) {
      const result = byName.get(name)?.safeParse(fields);
      if (result?.success) checked[name] = result.data as object;
      else {
        const issue = result?.error.issues[0];
        const message = issue?.message ?? 'Unknown component';
        context.addIssue({ code: 'custom', message, path: [name, ...(issue?.path ?? [])] });
      }
    }
    return checked;
  });
  return z
    .strictObject({
      nextId: entityId,
      entities: z.array(z.strictObject({ id: entityId, parent: entityId.nullable(), components })),
    })
    .refine(isWellFormed, 'Entity ids are out of order, or a parent is missing');
}
