import { recall, remember } from '../../../battle/combat/memory.ts';
import { harm } from '../../../battle/effects/harm.ts';
import { hit } from '../../../battle/effects/hit.ts';
import { announce, applyToSelf } from '../../../battle/effects/trait-effects.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';
import { InPlay } from '../../../battle/model/components.ts';
import { blow, sweep, ultimate } from './moves.ts';

const BOILING_POINT = 6;
const BOIL_DAMAGE = 12;

export const furnace = defineCharacter({
  key: 'furnace',
  name: 'Old Furnace',
  role: 'Boss',
  blurb: 'Every hit stokes it. Leave it cold or make it boil, but never end your turn in between.',
  hull: 240,
  element: 'plasma',
  preference: 'rocket',
  traits: [
    {
      key: 'stoked',
      name: 'Stoked',
      text: `Each hit on it adds 1 heat, and each heat adds 1 to its hits. At ${BOILING_POINT} it boils over: it takes ${BOIL_DAMAGE} and goes cold.`,
      counter: (_, bearer) => recall(bearer, 'heat'),
      deals: (_, { attacker }) => ({ plus: recall(attacker, 'heat') }),
      struck(scope, bearer) {
        const heat = (recall(bearer, 'heat') + 1) % BOILING_POINT;
        remember(bearer, 'heat', heat);
        if (!bearer.has(InPlay)) return;
        announce(scope, bearer, heat > 0 ? `Heat ${heat}` : 'Boil-over');
        if (heat === 0) applyToSelf(scope, bearer, harm(BOIL_DAMAGE));
      },
    },
  ],
  abilities: {
    tripHammer: blow('Trip Hammer', 'ram', hit('rolled', { amount: 7, times: 2 })),
    sparks: sweep('Sparks', 'wave', hit('rolled', { amount: 5 })),
    ultimate: ultimate('The Pour', hit('plasma', { amount: 12 })),
  },
});
