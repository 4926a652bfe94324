import { centreOf, distance } from '../../core/geometry.ts';
import { itemAt } from '../../core/lists.ts';
import type { Entity } from '../../ecs/entity.ts';
import type { FighterBlueprint } from '../model/blueprints.ts';
import { Hunter, Worker } from '../model/components.ts';
import { pick } from '../model/dice.ts';
import type { DeckScope } from '../model/scope.ts';
import { seconds } from '../model/time.ts';
import { spawnFighter } from '../people/spawn.ts';
import { VAULTS } from '../plan/assemble.ts';
import type { RoomKind } from '../plan/types.ts';
import { tileOf } from '../space/body.ts';
import { roomOfKind, sitesFor, somewhereIn, staggerNeeds } from './fittings.ts';

const GANG = 3;
/** Nobody starts this near to the breach, so that the boarders choose the first fight. */
const BEACHHEAD = 11;
const PASTIMES: Readonly<Partial<Record<RoomKind, string>>> = { mess: 'eat', bunks: 'sleep' };

/** The goal's room, one on the way, the mess or the bunks, and then the rest, from the way outwards. */
function haunts(scope: DeckScope, goal: number): number[] {
  const { rooms, breach } = scope.plan;
  const target = centreOf(itemAt(rooms, goal));
  const midway = { x: (breach.x + target.x) / 2, y: (breach.y + target.y) / 2 };
  const away = (room: number): number => distance(centreOf(itemAt(rooms, room)), midway);
  const byWay = [...rooms.keys()].sort((a, b) => away(a) - away(b));
  const isByBreach = (room: number): boolean =>
    room === breach.room || distance(centreOf(itemAt(rooms, room)), breach) < BEACHHEAD;
  const atRest = roomOfKind(scope, pick(scope, ['mess', 'bunks'] as const) ?? 'mess');
  return [...new Set([goal, ...byWay.slice(0, 1), atRest, ...byWay])].filter(
    (room) => !isByBreach(room) && !VAULTS.includes(itemAt(rooms, room).kind),
  );
}

function settleIn(scope: DeckScope, hand: Entity, room: number, posts: Set<Entity>): void {
  staggerNeeds(scope, hand, seconds(30), PASTIMES[itemAt(scope.plan.rooms, room).kind]);
  const post = posts.values().find((site) => scope.terrain.roomOf(tileOf(site)) === room);
  if (post && posts.delete(post)) hand.edit(Worker).post = post.id;
}

/** Spreads the garrison through the ship in gangs, each busy with whatever its room is for. */
export function postGarrison(scope: DeckScope, garrison: readonly FighterBlueprint[], goal: number): void {
  const rooms = haunts(scope, goal);
  const posts = new Set(sitesFor(scope, 'man'));
  let dealt = 0;
  for (const blueprint of garrison) {
    const guarded = blueprint.guards === undefined ? -1 : roomOfKind(scope, blueprint.guards);
    const isGuard = rooms.includes(guarded);
    const room = isGuard ? guarded : itemAt(rooms, Math.floor(dealt++ / GANG) % rooms.length);
    const tile = somewhereIn(scope, room);
    if (tile === undefined) continue;
    const hand = spawnFighter(scope, blueprint, tile).set(Hunter, {
      roams: !isGuard && blueprint.pace !== null,
    });
    if (hand.has(Worker)) settleIn(scope, hand, room, posts);
  }
}
