import type { Entity } from '../../ecs/entity.ts';
import type { JobData } from '../model/blueprints.ts';
import { Busy } from '../model/busy.ts';
import { Site } from '../model/components.ts';
import type { DeckScope } from '../model/scope.ts';

export function addSite(
  { world }: DeckScope,
  tile: number,
  jobs: readonly string[],
  parent?: Entity,
): Entity {
  return world.spawn(parent).set(Site, { tile, jobs }).set(Busy, {});
}

/** The first of the site's jobs that this worker could do now. */
export function jobAt(scope: DeckScope, worker: Entity, site: Entity): JobData | undefined {
  for (const key of site.get(Site).jobs) {
    const job = scope.content.jobs.get(key);
    if (job.wanted(scope, worker, site)) return job;
  }
  return undefined;
}
