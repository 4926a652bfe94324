import type { Entity } from '../../ecs/entity.ts';
import type { JobData } from '../model/blueprints.ts';
import { Busy, claim, holds, release } from '../model/busy.ts';
import { Body, Site, Worker } from '../model/components.ts';
import { SITES } from '../model/queries.ts';
import type { DeckScope } from '../model/scope.ts';
import { PHASES, seconds } from '../model/time.ts';
import { knack } from '../people/traits.ts';
import { definePulse } from '../scheduler/pulse.ts';
import { face, setPose, tileOf } from '../space/body.ts';
import { walkTo } from '../space/routes.ts';
import { defineMachine, letGo, takeControl } from './control.ts';
import { nextCall, WORK_REACH, type Call } from './job-choice.ts';

const OWNER = 'job';
/** After finding no way to a site, it leaves that kind of job alone for this long. */
const RETRY = seconds(10);

function isHeldTo(entity: Entity, partner: Entity): boolean {
  return holds(entity, OWNER) && entity.get(Busy).target === partner.id;
}

/** Frees both sides, as far as they are still held to each other. */
function drop(scope: DeckScope, worker: Entity): void {
  const state = worker.edit(Worker);
  if (!state.task) return;
  const { key, every } = scope.content.jobs.get(state.task.job);
  const site = scope.world.find(state.task.site);
  if (site && isHeldTo(site, worker)) release(site, OWNER);
  if (every !== undefined) state.due[key] = scope.now + every;
  state.task = null;
  letGo(scope, worker, OWNER);
}

function begin(scope: DeckScope, worker: Entity, { job, site, priority }: Call): void {
  drop(scope, worker);
  takeControl(scope, worker, OWNER, priority, site.id);
  claim(site, OWNER, priority, worker.id);
  worker.edit(Worker).task = { job: job.key, site: site.id };
  const state = site.edit(Site);
  if (state.job !== job.key) state.progress = 0;
  state.job = job.key;
}

/** Says whether the job was the worker's assignment, which is now over. */
function discharge(worker: Entity, site: Entity): boolean {
  const state = worker.edit(Worker);
  if (state.assignment?.site !== site.id) return false;
  state.assignment = null;
  return true;
}

function work(scope: DeckScope, worker: Entity, job: JobData, site: Entity): void {
  const tile = tileOf(site);
  const journey = walkTo(scope, worker, { to: tile, reach: WORK_REACH });
  if (journey === 'stuck') {
    worker.edit(Worker).due[job.key] = scope.now + RETRY;
    discharge(worker, site);
    drop(scope, worker);
  }
  if (journey !== 'arrived') return;

  face(worker, tile);
  setPose(scope, worker, job.pose);
  const state = site.edit(Site);
  state.progress += PHASES * knack(scope, worker, 'diligence');
  if (state.progress < job.ticks) return;
  state.progress = 0;
  if (discharge(worker, site) || !job.repeats) drop(scope, worker);
  job.finish?.(scope, worker, site);
  if (!job.repeats)
    scope.emit({ type: 'jobDone', unit: worker.id, job: job.key, at: scope.terrain.pointOf(tile) });
}

/** Its job and site, for as long as each side is still held to the other and there is something to do. */
function pairing(scope: DeckScope, worker: Entity): Omit<Call, 'priority'> | undefined {
  const { task } = worker.get(Worker);
  const site = task && scope.world.find(task.site);
  if (!site || !isHeldTo(worker, site) || !isHeldTo(site, worker)) return undefined;
  const job = scope.content.jobs.get(task.job);
  return job.wanted(scope, worker, site) ? { job, site } : undefined;
}

function think(scope: DeckScope, worker: Entity): void {
  const current = pairing(scope, worker);
  if (!current) drop(scope, worker);
  const call = nextCall(scope, worker);
  if (call) begin(scope, worker, call);
  const task = call ?? current;
  if (task) work(scope, worker, task.job, task.site);
}

export const jobMachine = defineMachine({
  key: OWNER,
  component: Worker,
  think,
  word({ content }, worker) {
    const { task } = worker.get(Worker);
    const job = task && content.jobs.get(task.job);
    return job?.pose === worker.get(Body).pose ? job.word : 'Moving';
  },
});

/** A worker that has been destroyed cannot drop its job, so the site does. */
export const AbandonedSiteSystem = definePulse('AbandonedSites', seconds(0.5), ({ world }) => {
  for (const site of world.select(SITES)) {
    const { target } = site.get(Busy);
    if (target !== null && !world.find(target)) release(site, OWNER);
  }
});
