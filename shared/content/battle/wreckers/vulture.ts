import { hit } from '../../../battle/effects/hit.ts';
import { repair } from '../../../battle/effects/repair.ts';
import { announce, applyToSelf } from '../../../battle/effects/trait-effects.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';
import { giveStatus } from '../../../battle/statuses/bearing.ts';

const MEAL = 20;

export const vulture = defineCharacter({
  key: 'vulture',
  name: 'Vulture',
  role: 'Enemy',
  blurb: 'Eats any wreck, and does not ask whose. Damage on it is wasted unless it falls next.',
  hull: 36,
  element: 'plasma',
  preference: 'weakest',
  traits: [
    {
      key: 'carrion',
      name: 'Carrion',
      text: `When anything on either side is destroyed, it mends ${MEAL} hull and is Overcharged.`,
      on: {
        destroyed(scope, bearer) {
          announce(scope, bearer, 'Carrion');
          applyToSelf(scope, bearer, repair(MEAL));
          giveStatus(scope, bearer, 'overcharged');
        },
      },
    },
  ],
  abilities: {
    cuttingBeak: { name: 'Cutting Beak', target: 'foe', motion: 'ram', effects: [hit('own', { bonus: 1 })] },
  },
});
