import { best } from '../../core/lists.ts';
import { Follower } from '../model/components.ts';
import { SQUAD } from '../model/queries.ts';
import { isUp } from '../people/senses.ts';
import { gap, tileOf } from '../space/body.ts';
import { defineMachine, letGo } from './control.ts';
import { keepNear } from './escort.ts';

const OWNER = 'follower';

/** Keeps near the closest officer who is standing. */
export const followerMachine = defineMachine({
  key: OWNER,
  component: Follower,
  think(scope, entity) {
    const leader = best(scope.world.select(SQUAD).filter(isUp), (officer) => -gap(scope, entity, officer));
    if (leader) keepNear(scope, entity, OWNER, tileOf(leader));
    else letGo(scope, entity, OWNER);
  },
  word: () => 'Following',
});
