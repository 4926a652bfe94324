import { recall, remember } from '../../../battle/combat/memory.ts';
import { blueprintOf, everyone, homeOf, takesNoOrders } from '../../../battle/combat/roster.ts';
import { hit } from '../../../battle/effects/hit.ts';
import { launch, reinforcementRefusal } from '../../../battle/effects/launch.ts';
import { defineCharacter, isFlagship } from '../../../battle/model/blueprints.ts';
import { Hull } from '../../../battle/model/components.ts';
import type { Effect } from '../../../battle/model/effect.ts';
import type { BattleScope } from '../../../battle/model/scope.ts';
import { Entity } from '../../../ecs/entity.ts';

const REBUILT_SHARE = 0.5;
const REBUILT_WORTH = 26;

function findWreck(scope: BattleScope): Entity | undefined {
  return everyone(scope).find(
    (ship) =>
      homeOf(ship) === 'enemy' &&
      ship.get(Hull).points === 0 &&
      recall(ship, 'dredged') === 0 &&
      !isFlagship(blueprintOf(scope, ship)) &&
      !takesNoOrders(scope, ship),
  );
}

const dredge: Effect = {
  kind: 'summon',
  apply({ scope }) {
    const wreck = findWreck(scope);
    if (!wreck) return;
    remember(wreck, 'dredged', 1);
    launch(scope, blueprintOf(scope, wreck), REBUILT_SHARE);
  },
  score: () => REBUILT_WORTH,
  describe: () => 'Rebuilds a destroyed escort, with half its hull.',
};

export const dredger = defineCharacter({
  key: 'dredger',
  name: 'Dredger',
  role: 'Enemy',
  build: 'capital',
  blurb: 'A capital ship that fishes its escorts out and bolts them back together. Stop the crane first.',
  hull: 75,
  element: 'radiation',
  preference: 'rocket',
  abilities: {
    bucketChain: {
      name: 'Bucket Chain',
      target: 'foe',
      motion: 'ram',
      effects: [hit('kinetic')],
    },
    dredge: {
      name: 'Dredge',
      uses: 2,
      target: 'none',
      motion: 'pulse',
      effects: [dredge],
      refuse: (scope, actor) =>
        findWreck(scope) ? reinforcementRefusal(scope, actor) : 'There is no wreck to rebuild.',
    },
  },
});
