import { teamOf } from '../../../battle/combat/roster.ts';
import { rally } from '../../../battle/effects/again.ts';
import { hit } from '../../../battle/effects/hit.ts';
import { retuneRocket } from '../../../battle/effects/retune.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';

export const magpie = defineCharacter({
  key: 'magpie',
  name: 'Magpie',
  role: 'Master',
  blurb: 'Quick on the wing and light in the fingers. Nothing aboard was bought.',
  hull: 100,
  traits: [
    {
      key: 'mimic',
      name: 'Mimic',
      text: 'Whenever one of your ships hits with an element, even Quantum, that becomes its element for the round.',
      on: {
        damaged(scope, bearer, { source, element, cause }) {
          if (cause !== 'attack' || source === null || element === null) return;
          if (teamOf(scope.world.get(source)) === teamOf(bearer)) retuneRocket(scope, bearer, element);
        },
      },
    },
  ],
  abilities: {
    ultimate: {
      name: 'Mischief',
      cost: 100,
      target: 'allFoes',
      motion: 'nova',
      effects: [hit('rolled', { amount: 20 })],
      selfEffects: [rally()],
    },
  },
});
