import { best } from '../../core/lists.ts';
import { holds } from '../model/busy.ts';
import { Follower } from '../model/components.ts';
import { LADDER } from '../model/ladder.ts';
import { SQUAD } from '../model/queries.ts';
import { isUp, isWithin } from '../people/senses.ts';
import { gap, tileOf } from '../space/body.ts';
import { walkTo } from '../space/routes.ts';
import { defineMachine, letGo, takeControl } from './control.ts';

const OWNER = 'follower';
/** It sets off and stops at different distances, so that it does not shuffle. */
const LEASH = { setsOff: 3.5, stops: 2 } as const;

/** Keeps near the closest officer who is standing. */
export const followerMachine = defineMachine({
  key: OWNER,
  component: Follower,
  think(scope, entity) {
    const leader = best(scope.world.select(SQUAD).filter(isUp), (officer) => -gap(scope, entity, officer));
    const leash = holds(entity, OWNER) ? LEASH.stops : LEASH.setsOff;
    if (!leader || isWithin(scope, entity, tileOf(leader), leash)) letGo(scope, entity, OWNER);
    else if (takeControl(scope, entity, OWNER, LADDER.advancing, leader.id)) {
      walkTo(scope, entity, { to: tileOf(leader), reach: 1.5 });
    }
  },
  word: () => 'Following',
});
