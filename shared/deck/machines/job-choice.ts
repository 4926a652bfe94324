import { best } from '../../core/lists.ts';
import type { Entity } from '../../ecs/entity.ts';
import type { JobData } from '../model/blueprints.ts';
import { Busy, yieldsTo } from '../model/busy.ts';
import { Anchored, Site, Worker } from '../model/components.ts';
import { SITES } from '../model/queries.ts';
import type { DeckScope } from '../model/scope.ts';
import { seconds } from '../model/time.ts';
import { gap } from '../space/body.ts';
import { doorInTheWay } from '../space/routes.ts';
import { oncePer } from './control.ts';

/** A worker stands on a tile that shares an edge with the site. */
export const WORK_REACH = 1;
const LOOKS_AROUND = seconds(1);

export interface Call {
  readonly job: JobData;
  readonly site: Entity;
  readonly priority: number;
}

function isOpen(scope: DeckScope, worker: Entity, { job, site, priority }: Call): boolean {
  return yieldsTo(worker, priority) && yieldsTo(site, priority) && job.wanted(scope, worker, site);
}

/** Cutting through comes just above whatever it was on its way to do. */
function barredWay(scope: DeckScope, worker: Entity): Call | undefined {
  const site = doorInTheWay(scope, worker);
  return site && { job: scope.content.jobs.get('cut'), site, priority: worker.get(Busy).priority + 1 };
}

function assigned(scope: DeckScope, worker: Entity): Call | undefined {
  const { assignment } = worker.get(Worker);
  if (!assignment) return undefined;
  const job = scope.content.jobs.get(assignment.job);
  const site = scope.world.find(assignment.site);
  if (site && job.wanted(scope, worker, site)) return { job, site, priority: assignment.priority };
  worker.edit(Worker).assignment = null;
  return undefined;
}

function nearestSite(scope: DeckScope, worker: Entity, job: JobData): Call | undefined {
  const { key, priority } = job;
  if (!yieldsTo(worker, priority) || scope.now < (worker.get(Worker).due[key] ?? 0)) return undefined;
  const range = worker.has(Anchored) ? WORK_REACH : job.range;
  const site = best(scope.world.select(SITES), (other) => {
    if (!other.get(Site).jobs.includes(key) || job.appeals?.(worker, other) === false) return NaN;
    const distance = gap(scope, worker, other);
    return distance <= range && isOpen(scope, worker, { job, site: other, priority }) ? -distance : NaN;
  });
  return site && { job, site, priority };
}

/** The job that the worker should take up now, if any matters more than what it is doing. */
export function nextCall(scope: DeckScope, worker: Entity): Call | undefined {
  const urgent = barredWay(scope, worker) ?? assigned(scope, worker);
  if (urgent) return isOpen(scope, worker, urgent) ? urgent : undefined;
  if (!oncePer(LOOKS_AROUND, scope)) return undefined;
  const calls = worker
    .get(Worker)
    .jobs.flatMap((key) => nearestSite(scope, worker, scope.content.jobs.get(key)) ?? []);
  return best(calls, ({ priority }) => priority);
}
