import { best, itemAt } from '../../core/lists.ts';
import type { Entity } from '../../ecs/entity.ts';
import { jobAt } from '../jobs/sites.ts';
import { letGo } from '../machines/control.ts';
import { obey } from '../machines/orders.ts';
import { isExplored, visionOf } from '../missions/fog.ts';
import { Busy } from '../model/busy.ts';
import type { OrderCommand } from '../model/commands.ts';
import {
  Aggressor,
  Door,
  Goal,
  Orders,
  Prize,
  Site,
  Vulnerable,
  Worker,
  type Order,
} from '../model/components.ts';
import { LADDER } from '../model/ladder.ts';
import { SQUAD } from '../model/queries.ts';
import type { DeckScope } from '../model/scope.ts';
import { gap, tileOf } from '../space/body.ts';
import { campOf } from '../space/crowd.ts';
import type { Ruling } from './ruling.ts';

const LONGEST_QUEUE = 12;

type Dealt = ReadonlyMap<Entity, Order>;

/** Doors, the objective and the prize are on the plans that the boarders bring with them. */
export function isKnownSite(scope: DeckScope, site: Entity): boolean {
  return (
    site.has(Door) ||
    site.has(Goal) ||
    site.has(Prize) ||
    isExplored(scope, scope.terrain.roomOf(tileOf(site)))
  );
}

/** Where an officer will be once it has done its moves. */
function destinationOf(officer: Entity): number {
  return officer.get(Orders).queue.findLast((order) => order.type === 'move')?.tile ?? tileOf(officer);
}

/** Each gets its own tile at or around the one named. The first to arrive goes furthest, and so blocks nobody. */
function dealMoves(scope: DeckScope, officers: readonly Entity[], named: number): Dealt {
  const { terrain, world } = scope;
  const taken = new Set(
    world
      .select(SQUAD)
      .filter((other) => !officers.includes(other))
      .map(destinationOf),
  );
  const isNamedOrClear = (tile: number): boolean =>
    tile === named || !(terrain.doors[tile] ?? terrain.fires[tile]);
  const tiles = officers.map(() => {
    const tile = terrain.nearest(named, (other) => !taken.has(other) && isNamedOrClear(other)) ?? named;
    taken.add(tile);
    return tile;
  });
  const file = officers.toSorted(
    (a, b) => terrain.distance(tileOf(a), named) - terrain.distance(tileOf(b), named),
  );
  const start = tileOf(itemAt(file, 0));
  tiles.sort((a, b) => terrain.distance(b, start) - terrain.distance(a, start));
  return new Map(file.map((officer, index) => [officer, { type: 'move', tile: itemAt(tiles, index) }]));
}

function deal(scope: DeckScope, officers: readonly Entity[], command: OrderCommand): Dealt | string {
  const { terrain, world } = scope;
  if (command.type === 'move') {
    const tile = terrain.findTile(command.to);
    return tile !== undefined && terrain.isWalkable(tile)
      ? dealMoves(scope, officers, tile)
      : 'Nobody can stand there.';
  }
  if (command.type === 'attack') {
    const target = world.find(command.target);
    if (!target?.has(Vulnerable) || !visionOf(scope).sees(tileOf(target)))
      return 'There is no such target in sight.';
    if (campOf(target) === 'officers') return 'That is one of yours.';
    return new Map(officers.map((officer) => [officer, { type: 'attack', target: target.id, begun: false }]));
  }
  const site = world.find(command.site);
  if (!site?.has(Site) || !isKnownSite(scope, site)) return 'There is nothing there to use.';
  const officer = best(officers, (other) => -gap(scope, other, site));
  const job = officer && jobAt(scope, officer, site);
  if (!job) return 'There is nothing to do there.';
  return new Map([[officer, { type: 'use', site: site.id, job: job.key, begun: false }]]);
}

/** It also stops whatever it was doing of its own accord, short of saving its life. */
export function forgetOrders(scope: DeckScope, officer: Entity): void {
  officer.set(Orders, {});
  officer.edit(Aggressor).ordered = null;
  Object.assign(officer.edit(Worker), { assignment: null, post: null });
  const { owner, priority } = officer.get(Busy);
  if (owner !== null && priority < LADDER.stayingAlive) letGo(scope, officer, owner);
}

export function ruleOnOrder(scope: DeckScope, officers: readonly Entity[], command: OrderCommand): Ruling {
  const dealt = deal(scope, officers, command);
  if (typeof dealt === 'string') return dealt;
  if (command.queue && dealt.keys().some((officer) => officer.get(Orders).queue.length >= LONGEST_QUEUE)) {
    return `An officer can remember only ${LONGEST_QUEUE} orders.`;
  }
  return () => {
    for (const [officer, order] of dealt) {
      if (!command.queue) forgetOrders(scope, officer);
      officer.edit(Orders).queue.push(order);
      obey(scope, officer);
    }
  };
}
