import { Random } from '../../core/random.ts';
import { STATION_PLACES } from '../jobs/stations.ts';
import { Objective, Reputation } from '../model/components.ts';
import { GOALS } from '../model/queries.ts';
import type { DeckScope } from '../model/scope.ts';
import type { DeckSetup } from '../model/setup.ts';
import { generateArena } from '../plan/arena.ts';
import { rocketDeck } from '../plan/rocket.ts';
import { generateShip } from '../plan/ship.ts';
import type { DeckPlan } from '../plan/types.ts';
import { GOAL_ROOMS, musterBoarding } from './boarding.ts';
import { explore } from './fog.ts';
import { musterAtHome } from './home.ts';
import { musterMelee, TILES_PER_FIGHTER } from './melee.ts';

export function planFor(setup: DeckSetup, seed: string): DeckPlan {
  const random = Random.seeded(seed, 'deck plan');
  if ('fighters' in setup) return generateArena(random, setup.fighters * TILES_PER_FIGHTER[setup.mission]);
  if ('garrison' in setup) return generateShip(random, GOAL_ROOMS[setup.mission]);
  return rocketDeck(random, STATION_PLACES[setup.mission === 'defend' ? setup.station : 'helm'].room);
}

/** Puts everyone aboard a deck that is fitted out but empty. */
export function muster(scope: DeckScope, setup: DeckSetup): void {
  if ('fighters' in setup) musterMelee(scope, setup);
  else {
    scope.root.set(Reputation, setup.reputation ?? {});
    if ('garrison' in setup) musterBoarding(scope, setup);
    else musterAtHome(scope, setup);
  }
  scope.root.edit(Objective).total = scope.world.select(GOALS).length;
  explore(scope);
}
