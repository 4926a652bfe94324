import { DECK_CONTENT as content } from '../../content/deck/content.ts';
import { fall } from '../combat/health.ts';
import { muster, planFor } from '../missions/muster.ts';
import { HUNTERS } from '../model/queries.ts';
import type { DeckSetup } from '../model/setup.ts';
import { freshScope } from '../scope.ts';
import { settle } from '../space/body.ts';
import { rig } from './stage.ts';

/** A real fight on a generated deck, with the means to arrange things in it. */
export function fight(setup: DeckSetup, seed = 'fight') {
  const played = rig((emit) =>
    freshScope({ content, plan: planFor(setup, seed), emit }, setup.mission, seed),
  );
  const { scope, deck } = played;
  muster(scope, setup);
  return {
    ...played,
    squad: deck.view().squad.map(({ unit }) => scope.world.get(unit.id)),
    crew: () => scope.world.select(HUNTERS),
    fell: (entities) => entities.forEach((entity) => fall(scope, entity)),
    carry(entity, tile) {
      scope.crowd.remove(entity);
      settle(entity, tile);
      scope.crowd.add(entity);
    },
  };
}
