import type { Entity } from '../../ecs/entity.ts';
import { hastenAlarm } from '../missions/alarm.ts';
import { Busy, holds, mayClaim } from '../model/busy.ts';
import { Hunter, Vulnerable } from '../model/components.ts';
import { LADDER } from '../model/ladder.ts';
import { HUNTERS } from '../model/queries.ts';
import type { DeckScope } from '../model/scope.ts';
import { seconds } from '../model/time.ts';
import { stanceOf } from '../people/hostility.ts';
import { isUp, nearestFoeAboard, nearestFoeInSight, sightOf } from '../people/senses.ts';
import { gap, tileOf } from '../space/body.ts';
import { ADJACENT, walkTo } from '../space/routes.ts';
import { defineMachine, letGo, oncePer, takeControl } from './control.ts';

const OWNER = 'hunter';
/** A shout carries through walls. */
const EARSHOT = 6;
const RECONSIDERS = seconds(2);

function keepWatch(scope: DeckScope, entity: Entity): void {
  const wasShotAt = typeof entity.find(Vulnerable)?.threat === 'number';
  if (stanceOf(scope, entity) === 'neutral') return;
  if (!wasShotAt && !nearestFoeInSight(scope, entity, sightOf(scope, entity))) return;
  for (const other of scope.world.select(HUNTERS)) {
    if (gap(scope, entity, other) <= EARSHOT) other.edit(Hunter).alerted = true;
  }
  scope.emit({ type: 'noticed', unit: entity.id });
  hastenAlarm(scope);
}

function hunt(scope: DeckScope, entity: Entity): void {
  if (!mayClaim(entity, OWNER, LADDER.advancing)) return;
  const keeps = holds(entity, OWNER) && !oncePer(RECONSIDERS, scope);
  const last = keeps ? scope.world.find(entity.get(Busy).target ?? 0) : undefined;
  const quarry = isUp(last) ? last : nearestFoeAboard(scope, entity);
  if (!quarry) return letGo(scope, entity, OWNER);
  takeControl(scope, entity, OWNER, LADDER.advancing, quarry.id);
  walkTo(scope, entity, { to: tileOf(quarry), reach: ADJACENT });
}

/** Goes about its business until it notices a foe. Then it tells those near, and goes after the nearest. */
export const hunterMachine = defineMachine({
  key: OWNER,
  component: Hunter,
  think(scope, entity) {
    const { alerted, roams } = entity.get(Hunter);
    if (!alerted) keepWatch(scope, entity);
    else if (roams) hunt(scope, entity);
  },
  word: () => 'Hunting',
});
