import type { Entity } from '../../ecs/entity.ts';
import { weaponOf } from '../combat/shots.ts';
import { skillOf } from '../commands/skills.ts';
import { WORK_REACH } from '../machines/job-choice.ts';
import { heldRooms, isSafe } from '../missions/leaving.ts';
import { Anchored, Downed, Officer, Orders, StandingGround, Walker } from '../model/components.ts';
import { SQUAD } from '../model/queries.ts';
import type { DeckScope } from '../model/scope.ts';
import { stanceOf } from '../people/hostility.ts';
import { tileOf } from '../space/body.ts';
import { findRoute } from '../space/routes.ts';
import type { OfficerView, OrderView } from './types.ts';
import { viewUnit } from './units.ts';

function viewOrders(scope: DeckScope, officer: Entity): OrderView[] {
  const { terrain, world } = scope;
  const walker = officer.get(Walker);
  const views: OrderView[] = [];
  let from = tileOf(officer);
  for (const order of officer.get(Orders).queue) {
    const subject =
      order.type === 'move' ? undefined : world.find(order.type === 'use' ? order.site : order.target);
    const to = order.type === 'move' ? order.tile : subject && tileOf(subject);
    if (to === undefined) continue;
    const reach = { move: 0, use: WORK_REACH, attack: weaponOf(scope, officer).range }[order.type];
    const isUnderWay = views.length === 0 && walker.goal === to && walker.route.length > 0;
    const route = isUnderWay ? walker.route : (findRoute(scope, officer, from, { to, reach }) ?? []);
    views.push({
      type: order.type,
      to: terrain.pointOf(to),
      route: route.map((tile) => terrain.pointOf(tile)).reverse(),
    });
    from = route[0] ?? from;
  }
  return views;
}

export function viewSquad(scope: DeckScope): OfficerView[] {
  const squad = scope.world.select(SQUAD);
  if (squad.length === 0) return [];
  const held = heldRooms(scope);
  return squad.map((officer) => {
    const { key, name, blurb, aim, range, cooldown } = skillOf(scope, officer);
    const readyIn = Math.max(0, officer.get(Officer).skillReadyAt - scope.now);
    return {
      unit: viewUnit(scope, officer),
      downed: officer.has(Downed),
      holding: officer.has(Anchored),
      standingGround: officer.has(StandingGround),
      stance: stanceOf(scope, officer),
      range: weaponOf(scope, officer).range,
      orders: viewOrders(scope, officer),
      skill: { key, name, blurb, aim, range, cooldown, readyIn },
      safe: isSafe(scope, officer, held),
    };
  });
}
