import type { Entity } from '../../ecs/entity.ts';
import { defineSystem } from '../../ecs/system.ts';
import { z } from '../../zod.ts';
import { Scheduled } from '../model/components.ts';
import type { DeckScope, Proc, ProcData } from '../model/scope.ts';

/** Entities appear in the data as ids, so that it can be saved and never outlives them unnoticed. */
export function defineProc<Data extends ProcData>(
  key: string,
  shape: { readonly [Field in keyof Data]: z.ZodType<Data[Field]> },
  run: (scope: DeckScope, data: Data) => void,
): Proc<Data> {
  return { key, schema: z.strictObject<z.ZodRawShape>(shape) as unknown as z.ZodType<Data>, run };
}

export function enterInAgenda({ agenda }: DeckScope, entity: Entity): void {
  agenda.getOrInsert(entity.get(Scheduled).tick, []).push(entity);
}

/** Calls the proc after exactly `delay` ticks, and no sooner than the next. */
export function schedule<Data extends ProcData>(
  scope: DeckScope,
  delay: number,
  proc: Proc<Data>,
  data: Data,
): void {
  const tick = scope.now + Math.max(1, Math.round(delay));
  enterInAgenda(scope, scope.world.spawn().set(Scheduled, { tick, proc: proc.key, data }));
}

/** The calls of one proc that are still to come. */
export function pendingCalls<Data extends ProcData>(
  { agenda }: DeckScope,
  proc: Proc<Data>,
): { id: number; tick: number; data: Data }[] {
  const calls = [];
  for (const entities of agenda.values()) {
    for (const entity of entities) {
      const { tick, proc: key, data } = entity.get(Scheduled);
      if (key === proc.key) calls.push({ id: entity.id, tick, data: data as Data });
    }
  }
  return calls.sort((a, b) => a.id - b.id);
}

export const SchedulerSystem = defineSystem('Scheduler', (scope: DeckScope) => {
  const { agenda, content, world, now } = scope;
  for (const entity of agenda.get(now) ?? []) {
    const { proc, data } = entity.get(Scheduled);
    content.procs.get(proc).run(scope, data);
    world.destroy(entity);
  }
  agenda.delete(now);
});
