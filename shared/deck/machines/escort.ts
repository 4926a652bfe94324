import type { Entity } from '../../ecs/entity.ts';
import { holds } from '../model/busy.ts';
import { LADDER } from '../model/ladder.ts';
import type { DeckScope } from '../model/scope.ts';
import { tileOf } from '../space/body.ts';
import { ADJACENT, walkTo } from '../space/routes.ts';
import { letGo, takeControl } from './control.ts';

/** It stops close by, but sets off only from further away, so that being jostled does not make it shuffle. */
const LEASH = { stops: 2.5, setsOff: 4 } as const;

/** For a machine that wants its entity in the neighbourhood of a tile, and otherwise left free. */
export function keepNear(scope: DeckScope, entity: Entity, owner: string, to: number): void {
  const { terrain } = scope;
  const from = tileOf(entity);
  const distance = terrain.distance(from, to);
  const isThere = holds(entity, owner)
    ? distance <= LEASH.stops && (terrain.roomOf(from) === terrain.roomOf(to) || terrain.hasLine(from, to))
    : distance <= LEASH.setsOff;
  if (isThere) letGo(scope, entity, owner);
  else if (takeControl(scope, entity, owner, LADDER.advancing))
    walkTo(scope, entity, { to, reach: ADJACENT });
}
