import { pointsIn } from '../../core/geometry.ts';
import { itemAt } from '../../core/lists.ts';
import type { Entity } from '../../ecs/entity.ts';
import { addSite } from '../jobs/sites.ts';
import { Door, Site, Worker } from '../model/components.ts';
import { pick, rollBetween } from '../model/dice.ts';
import { SITES } from '../model/queries.ts';
import type { DeckScope } from '../model/scope.ts';
import { seconds } from '../model/time.ts';
import type { PropKind } from '../plan/props.ts';
import type { RoomKind } from '../plan/types.ts';
import { isGoodFooting, tileOf } from '../space/body.ts';
import { isShut } from '../space/doors.ts';

/** The job that a prop offers on any deck. Missions give jobs to others. */
const PROP_JOBS: Readonly<Partial<Record<PropKind, string>>> = {
  console: 'man',
  helm: 'man',
  workbench: 'man',
  cannon: 'man',
  table: 'eat',
  bunk: 'sleep',
};

export function enterDoor({ terrain }: DeckScope, door: Entity): void {
  terrain.doors[tileOf(door)] = door;
  terrain.setDoorShut(tileOf(door), isShut(door));
}

/** Makes entities of the plan's doors and props. */
export function fitOut(scope: DeckScope): void {
  const { plan, terrain } = scope;
  for (const door of plan.doors) {
    enterDoor(scope, addSite(scope, terrain.tileAt(door), ['cut', 'seal']).set(Door, { state: door.state }));
  }
  for (const [index, { kind }] of plan.props.entries()) {
    const job = PROP_JOBS[kind];
    if (job) offerJobs(scope, index, [job]);
  }
}

/** Gives the prop's site, which it makes if need be. */
export function offerJobs(scope: DeckScope, prop: number, jobs: readonly string[]): Entity {
  const site =
    scope.world.select(SITES).find((other) => other.get(Site).prop === prop) ??
    addSite(scope, scope.terrain.tileAt(itemAt(scope.plan.props, prop).front), []);
  Object.assign(site.edit(Site), { prop, jobs: [...jobs] });
  return site;
}

export function roomOfKind({ plan }: DeckScope, kind: RoomKind): number {
  return plan.rooms.findIndex((room) => room.kind === kind);
}

export function propIn(scope: DeckScope, room: RoomKind, kind: PropKind): number {
  return scope.plan.props.findIndex((prop) => prop.kind === kind && prop.room === roomOfKind(scope, room));
}

export function sitesFor({ world }: DeckScope, job: string): Entity[] {
  return world.select(SITES).filter((site) => site.get(Site).jobs.includes(job));
}

/** A vacant tile in the room, away from its doors. Where it can be, it is one that a turret would not plug. */
export function somewhereIn(scope: DeckScope, room: number): number | undefined {
  const { terrain, plan } = scope;
  const tiles = pointsIn(itemAt(plan.rooms, room))
    .map((point) => terrain.tileAt(point))
    .filter((tile) => isGoodFooting(scope, tile) && !terrain.isByDoor(tile));
  const roomy = tiles.filter((tile) => terrain.steps.every((step) => isGoodFooting(scope, tile + step)));
  return pick(scope, roomy.length > 0 ? roomy : tiles);
}

/** Spreads out when the worker will next want each of its needs, but for one that it wants now. */
export function staggerNeeds(scope: DeckScope, worker: Entity, soonest: number, wantedNow?: string): void {
  const { jobs, due } = worker.edit(Worker);
  for (const key of jobs) {
    const { every } = scope.content.jobs.get(key);
    if (every !== undefined && key !== wantedNow)
      due[key] = rollBetween(scope, soonest, soonest + every - seconds(30));
  }
}
