import { centreOf, type Point } from '../../core/geometry.ts';
import { itemAt } from '../../core/lists.ts';
import type { Entity } from '../../ecs/entity.ts';
import { isExplored, isFogged, visionOf } from '../missions/fog.ts';
import { leavingRefusal } from '../missions/leaving.ts';
import { MISSION_RULES } from '../missions/review.ts';
import { Alarm, DeckRoot, Door, Objective, Site } from '../model/components.ts';
import { BODIES, DOORS, FIRES, GOALS } from '../model/queries.ts';
import type { DeckScope } from '../model/scope.ts';
import { tileOf } from '../space/body.ts';
import { campOf } from '../space/crowd.ts';
import { viewRooms, viewSites, viewStations, viewTelegraphs } from './places.ts';
import { viewSquad } from './squad.ts';
import type { DeckView, ObjectiveView } from './types.ts';
import { viewUnit } from './units.ts';

/** A quarry is marked only by its room. With nothing left to do, the way out is marked. */
function markers(scope: DeckScope, goals: readonly Entity[]): Point[] {
  const { terrain, plan } = scope;
  if (!isFogged(scope)) return [];
  if (goals.length === 0) return [{ ...plan.breach.inside }];
  const tiles = goals.map((goal) =>
    goal.has(Site)
      ? tileOf(goal)
      : terrain.tileAt(centreOf(itemAt(plan.rooms, terrain.roomOf(tileOf(goal))))),
  );
  return [...new Set(tiles)].map((tile) => terrain.pointOf(tile));
}

function viewObjective(scope: DeckScope): ObjectiveView {
  const { mission } = scope.root.get(DeckRoot);
  const { state, total, prize } = scope.root.get(Objective);
  const goals = scope.world.select(GOALS);
  const { title } = MISSION_RULES[mission];
  return { mission, title, state, done: total - goals.length, total, markers: markers(scope, goals), prize };
}

export function project(scope: DeckScope): DeckView {
  const { world, root, terrain, now } = scope;
  const { outcome, autopilot, dark, deadline } = root.get(DeckRoot);
  const alarm = root.find(Alarm);
  const vision = visionOf(scope);
  const { seen = [], unseen = [] } = Object.groupBy(world.select(BODIES), (entity) =>
    campOf(entity) === 'officers' || vision.sees(tileOf(entity)) ? 'seen' : 'unseen',
  );
  return {
    tick: now,
    outcome,
    autopilot,
    dark,
    timeLeft: deadline === null ? null : Math.max(0, deadline - now),
    cannotLeave: leavingRefusal(scope) ?? null,
    objective: viewObjective(scope),
    alarm: alarm ? { level: alarm.level, left: Math.max(0, alarm.due - now), full: alarm.full } : null,
    units: seen.map((entity) => viewUnit(scope, entity)),
    squad: viewSquad(scope),
    rooms: viewRooms(scope, vision, unseen),
    doors: world.select(DOORS).map((door) => {
      const tile = tileOf(door);
      return { id: door.id, x: terrain.xOf(tile), y: terrain.yOf(tile), state: door.get(Door).state };
    }),
    sites: viewSites(scope),
    stations: viewStations(scope),
    fires: world
      .select(FIRES)
      .map(tileOf)
      .filter((tile) => isExplored(scope, terrain.roomOf(tile)) || vision.sees(tile))
      .map((tile) => terrain.pointOf(tile)),
    telegraphs: viewTelegraphs(scope, vision),
  };
}
