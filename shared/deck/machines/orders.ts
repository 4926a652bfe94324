import type { Entity } from '../../ecs/entity.ts';
import { Aggressor, Anchored, Orders, Walker, Worker, type Order } from '../model/components.ts';
import { LADDER } from '../model/ladder.ts';
import type { DeckScope } from '../model/scope.ts';
import { isUp } from '../people/senses.ts';
import { isVacant, tileOf } from '../space/body.ts';
import { walkTo } from '../space/routes.ts';
import { defineMachine, letGo, takeControl } from './control.ts';

const OWNER = 'orders';
/** Someone who has waited this long beside the ordered tile is near enough. */
const NEAR_ENOUGH = 25;

type Progress = 'going' | 'done' | 'blocked';

function move(scope: DeckScope, officer: Entity, to: number): Progress {
  if (!takeControl(scope, officer, OWNER, LADDER.ordered)) return 'going';
  const { route, waited } = officer.get(Walker);
  if (route.length === 1 && waited >= NEAR_ENOUGH && scope.crowd.at(to)) return 'done';
  const journey = walkTo(scope, officer, { to, reach: 0 });
  if (journey === 'stuck') return 'blocked';
  // Ending as the last step begins lets a queued move follow on without a pause.
  return tileOf(officer) === to ? 'done' : 'going';
}

/** Attacks and jobs are handed to whichever machine reads the component, and watched from there. */
function carryOut(scope: DeckScope, officer: Entity, order: Order): Progress {
  if (order.type === 'move') return move(scope, officer, order.tile);
  const isNew = !order.begun;
  order.begun = true;
  if (order.type === 'attack') {
    if (!isUp(scope.world.find(order.target))) return 'done';
    if (isNew) officer.edit(Aggressor).ordered = order.target;
    return officer.get(Aggressor).ordered === null ? 'blocked' : 'going';
  }
  if (isNew) officer.edit(Worker).assignment = { job: order.job, site: order.site, priority: LADDER.ordered };
  return officer.get(Worker).assignment ? 'going' : 'done';
}

/** A holding officer who has been driven off goes back as soon as the place is free. */
function resumeHold(scope: DeckScope, officer: Entity): void {
  const post = officer.find(Anchored)?.tile;
  const progress =
    post !== undefined && isVacant(scope, post) && !scope.terrain.fires[post]
      ? move(scope, officer, post)
      : 'done';
  if (progress === 'blocked') officer.set(Anchored, { tile: tileOf(officer) });
  if (progress !== 'going') letGo(scope, officer, OWNER);
}

/** Commands call it too, so that an order takes hold without waiting for the officer's turn to think. */
export function obey(scope: DeckScope, officer: Entity): void {
  const { queue } = officer.edit(Orders);
  for (let order = queue[0]; order; order = queue[0]) {
    const progress = carryOut(scope, officer, order);
    if (progress === 'going') return;
    if (progress === 'blocked')
      scope.emit({ type: 'orderDropped', unit: officer.id, reason: 'The way is blocked.' });
    if (officer.has(Anchored) && order.type !== 'attack') officer.set(Anchored, { tile: tileOf(officer) });
    queue.shift();
    letGo(scope, officer, OWNER);
  }
  resumeHold(scope, officer);
}

export const ordersMachine = defineMachine({
  key: OWNER,
  component: Orders,
  think: obey,
  word: () => 'Moving',
});
