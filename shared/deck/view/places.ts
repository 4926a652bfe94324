import type { Entity } from '../../ecs/entity.ts';
import { blastOf, blastProc } from '../combat/blasts.ts';
import { isKnownSite } from '../commands/orders.ts';
import { jobAt } from '../jobs/sites.ts';
import { isExplored, type Vision } from '../missions/fog.ts';
import { Busy } from '../model/busy.ts';
import { Besieged, Chart, Goal, Officer, Prize, Site, Station } from '../model/components.ts';
import { SITES, SQUAD, STATION_SITES } from '../model/queries.ts';
import type { DeckScope } from '../model/scope.ts';
import { isUp } from '../people/senses.ts';
import { hasQuirk } from '../people/traits.ts';
import { pendingCalls } from '../scheduler/scheduler.ts';
import { tileOf } from '../space/body.ts';
import { campOf } from '../space/crowd.ts';
import type { RoomView, SiteView, StationView, TelegraphView } from './types.ts';

/** Life shows through one wall, and machines do not show at all. */
export function viewRooms(scope: DeckScope, vision: Vision, unseen: readonly Entity[]): RoomView[] {
  const { plan, terrain, root } = scope;
  const living = unseen
    .filter((entity) => !hasQuirk(scope, entity, 'machine'))
    .map((entity) => terrain.roomOf(tileOf(entity)));
  const sensed = new Set<number>();
  for (const {
    rooms: [a, b],
  } of plan.doors) {
    if (isExplored(scope, a) || isExplored(scope, b)) sensed.add(a).add(b);
  }
  return plan.rooms.map((_, room) => ({
    sight: vision.seesRoom(room) ? 'inSight' : isExplored(scope, room) ? 'explored' : 'unexplored',
    lifeSigns: sensed.has(room) ? living.filter((other) => other === room).length : null,
    hazard: root.get(Chart).hazards[room] ?? null,
  }));
}

function viewSite(scope: DeckScope, site: Entity, officer: Entity | undefined): SiteView {
  const { tile, prop, job, progress, spent } = site.get(Site);
  return {
    id: site.id,
    x: scope.terrain.xOf(tile),
    y: scope.terrain.yOf(tile),
    prop,
    job: (officer && jobAt(scope, officer, site)?.key) ?? null,
    progress: job === null ? 0 : progress / scope.content.jobs.get(job).ticks,
    role: site.has(Goal) || site.has(Besieged) ? 'objective' : site.has(Prize) ? 'prize' : null,
    spent,
  };
}

export function viewSites(scope: DeckScope): SiteView[] {
  const officer = scope.world.select(SQUAD).find(isUp);
  return scope.world
    .select(SITES)
    .filter((site) => isKnownSite(scope, site))
    .map((site) => viewSite(scope, site, officer));
}

export function viewStations({ world, terrain }: DeckScope): StationView[] {
  return world.select(STATION_SITES).map((site) => {
    const { key, integrity } = site.get(Station);
    const staffed = world.find(site.get(Busy).target ?? 0)?.has(Officer) ?? false;
    return { ...terrain.pointOf(tileOf(site)), key, integrity, staffed };
  });
}

export function viewTelegraphs(scope: DeckScope, vision: Vision): TelegraphView[] {
  const { terrain, world, content } = scope;
  return pendingCalls(scope, blastProc).flatMap(({ id, tick, data }) => {
    const { style, radius, loose } = blastOf(content.weapons.get(data.weapon));
    const owner = world.find(data.source);
    if (!vision.sees(data.tile) || !(loose || isUp(owner))) return [];
    const dangerous = loose || (owner !== undefined && campOf(owner) === 'others');
    const from = terrain.pointOf(data.origin);
    return {
      ...terrain.pointOf(data.tile),
      id,
      style,
      radius,
      from,
      since: data.since,
      lands: tick,
      dangerous,
    };
  });
}
