import { entityId, type Entity } from '../../ecs/entity.ts';
import { z } from '../../zod.ts';
import type { Knack, Moment, Quirk, Trait } from '../model/blueprints.ts';
import { Fighter } from '../model/components.ts';
import type { DeckScope } from '../model/scope.ts';
import { defineProc, schedule } from '../scheduler/scheduler.ts';

function traitKeys(entity: Entity): readonly string[] {
  return entity.find(Fighter)?.traits ?? [];
}

export function hasQuirk({ content }: DeckScope, entity: Entity, quirk: Quirk): boolean {
  for (const key of traitKeys(entity)) if (content.traits.get(key).quirks?.includes(quirk)) return true;
  return false;
}

/** What its traits together multiply this by. */
export function knack({ content }: DeckScope, entity: Entity, which: Knack): number {
  let product = 1;
  for (const key of traitKeys(entity)) product *= content.traits.get(key)[which] ?? 1;
  return product;
}

export function trigger(scope: DeckScope, entity: Entity, moment: Moment): void {
  for (const key of traitKeys(entity)) scope.content.traits.get(key)[moment]?.(scope, entity);
}

export function dropTrait(entity: Entity, key: string): void {
  entity.edit(Fighter).traits = traitKeys(entity).filter((other) => other !== key);
}

/** Says whether the trait is new to it. */
export function addTrait(entity: Entity, { key }: Trait): boolean {
  if (traitKeys(entity).includes(key)) return false;
  entity.edit(Fighter).traits = [...traitKeys(entity), key];
  return true;
}

export const expireProc = defineProc('expire', { bearer: entityId, trait: z.string() }, ({ world }, data) => {
  const bearer = world.find(data.bearer);
  if (bearer) dropTrait(bearer, data.trait);
});

export function lendTrait(scope: DeckScope, entity: Entity, trait: Trait, ticks: number): void {
  if (addTrait(entity, trait)) schedule(scope, ticks, expireProc, { bearer: entity.id, trait: trait.key });
}
