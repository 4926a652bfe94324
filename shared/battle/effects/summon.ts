import type { Entity } from '../../ecs/entity.ts';
import { enterPlay } from '../combat/presence.ts';
import { hangarOf, homeOf, inPlay } from '../combat/roster.ts';
import { Hull, Spent } from '../model/components.ts';
import type { Effect } from '../model/effect.ts';
import type { BattleScope } from '../model/scope.ts';
import { holdsBerth } from './trait-effects.ts';

const MOST_DRONES_OUT = 3;

export function summonRefusal(scope: BattleScope, actor: Entity): string | undefined {
  // A boss's escorts take up its berths, whatever their role.
  if (
    inPlay(scope).filter((ship) => homeOf(ship) === homeOf(actor) && holdsBerth(ship)).length >=
    MOST_DRONES_OUT
  )
    return `${MOST_DRONES_OUT} drones are already out.`;
  return hangarOf(scope, homeOf(actor)).length === 0 ? 'The hangar is empty.' : undefined;
}

export function summon(): Effect {
  return {
    kind: 'summon',
    apply({ scope }, drone) {
      // An enemy's drone waits a turn, so that it never attacks without having shown its intent.
      enterPlay(scope, homeOf(drone) === 'enemy' ? drone.set(Spent) : drone);
    },
    score: (_, drone) => drone.get(Hull).points,
    describe: () => `Launches a drone from the hangar, while fewer than ${MOST_DRONES_OUT} are out.`,
  };
}
