import { centreOf, distance } from '../../core/geometry.ts';
import { best, itemAt } from '../../core/lists.ts';
import type { Entity } from '../../ecs/entity.ts';
import { DeckRoot, Goal, Objective, Prize, Walker } from '../model/components.ts';
import type { BoardingObjective } from '../model/keys.ts';
import { HUNTERS } from '../model/queries.ts';
import type { DeckScope } from '../model/scope.ts';
import type { BoardingSetup } from '../model/setup.ts';
import { seconds } from '../model/time.ts';
import { stanceOf } from '../people/hostility.ts';
import { spawnOfficer } from '../people/spawn.ts';
import type { RoomKind } from '../plan/types.ts';
import { footingNear } from '../space/body.ts';
import { startAlarm } from './alarm.ts';
import { BLOW_EFFECTS } from './blows.ts';
import { offerJobs, propIn, roomOfKind } from './fittings.ts';
import { postGarrison } from './garrison.ts';

/** A crippled ship holds together for this long. */
const HULK_LIFE = seconds(360);
const CARGO = 3;

/** The room that the breach is kept away from, and that the garrison is thickest in. */
export const GOAL_ROOMS: Readonly<Record<BoardingObjective, RoomKind>> = {
  clear: 'bridge',
  loot: 'workshop',
  sabotage: 'reactor',
  rescue: 'brig',
};

function cargo(scope: DeckScope): Entity[] {
  const { props, rooms } = scope.plan;
  return [...props.entries()]
    .filter(([, { kind, room }]) => kind === 'chest' && itemAt(rooms, room).kind !== 'armoury')
    .slice(0, CARGO)
    .map(([index]) => offerJobs(scope, index, ['loot']));
}

const FIND_GOALS: Readonly<Record<BoardingObjective, (scope: DeckScope) => Entity[]>> = {
  clear: (scope) =>
    scope.world.select(HUNTERS).filter((hand) => hand.has(Walker) && stanceOf(scope, hand) === 'hostile'),
  loot: cargo,
  sabotage: (scope) => [offerJobs(scope, propIn(scope, 'reactor', 'reactor'), ['sabotage'])],
  rescue: (scope) => [offerJobs(scope, propIn(scope, 'brig', 'cell'), ['free'])],
};

/** Reinforcements muster in the hangar or the mess, whichever is further from the breach. */
function findHatch(scope: DeckScope): number {
  const { rooms, breach } = scope.plan;
  const ways = rooms.filter(
    ({ kind }, room) => room !== breach.room && (kind === 'hangar' || kind === 'mess'),
  );
  const room = best(ways, (way) => distance(centreOf(way), breach)) ?? itemAt(rooms, 0);
  return scope.terrain.tileAt({ x: centreOf(room).x, y: room.y + room.height - 1 });
}

export function musterBoarding(
  scope: DeckScope,
  { mission, squad, garrison, reserves, blow }: BoardingSetup,
): void {
  const { root, terrain, plan, content } = scope;
  for (const officer of squad) {
    const tile = footingNear(scope, terrain.tileAt(plan.breach.inside));
    if (tile !== undefined) spawnOfficer(scope, officer, tile);
  }
  const hands = garrison.map((kind) => content.fighters.get(kind));
  postGarrison(scope, hands, roomOfKind(scope, GOAL_ROOMS[mission]));
  if (blow) BLOW_EFFECTS[blow].shape(scope);
  for (const goal of FIND_GOALS[mission](scope)) goal.set(Goal);
  offerJobs(scope, propIn(scope, 'armoury', 'chest'), ['loot']).set(Prize);
  root.edit(Objective).prize = 'waiting';
  root.edit(DeckRoot).deadline = HULK_LIFE;
  startAlarm(scope, findHatch(scope), reserves);
}
