import type { DataOf, ComponentType } from '../ecs/component.ts';
import { snapshotSchema, type EntitySnapshot, type WorldSnapshot } from '../ecs/snapshot.ts';
import { z } from '../zod.ts';
import { Aggressor, Body, DeckRoot, Fighter, Scheduled, Site } from './model/components.ts';
import type { DeckContent } from './model/scope.ts';
import { planSchema, type DeckPlan } from './plan/types.ts';

/** The plan is saved whole, so that a change to the generator cannot move the walls of a fight in progress. */
export interface DeckSnapshot {
  readonly plan: DeckPlan;
  readonly world: WorldSnapshot;
}

/** Whether all that the entity names by key or by tile exists. */
function isSound(content: DeckContent, plan: DeckPlan, { components }: EntitySnapshot): boolean {
  function passes<Type extends ComponentType>(type: Type, test: (data: DataOf<Type>) => boolean): boolean {
    return !components[type.name] || test(components[type.name] as DataOf<Type>);
  }
  const { fighters, traits, weapons, jobs, procs } = content;
  return (
    passes(Body, ({ tile }) => tile < plan.width * plan.height) &&
    passes(
      Fighter,
      (fighter) => fighters.has(fighter.kind) && fighter.traits.every((key) => traits.has(key)),
    ) &&
    passes(Aggressor, ({ weapon }) => weapons.has(weapon)) &&
    passes(Site, (site) => site.jobs.every((key) => jobs.has(key))) &&
    passes(Scheduled, ({ proc, data }) => procs.has(proc) && procs.get(proc).schema.safeParse(data).success)
  );
}

export function deckSnapshotSchema(content: DeckContent): z.ZodType<DeckSnapshot> {
  return z
    .strictObject({ plan: planSchema, world: snapshotSchema(content.components) })
    .refine(
      ({ world }) => world.entities[0]?.id === 1 && DeckRoot.name in world.entities[0].components,
      'The deck has no root',
    )
    .refine(
      ({ plan, world }) => world.entities.every((entity) => isSound(content, plan, entity)),
      'The deck refers to something that does not exist',
    );
}
