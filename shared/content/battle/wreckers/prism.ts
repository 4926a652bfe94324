import { recall, remember } from '../../../battle/combat/memory.ts';
import { homeOf, membersOf, teamOf } from '../../../battle/combat/roster.ts';
import { isHeldOff } from '../../../battle/effects/countdown.ts';
import { hit } from '../../../battle/effects/hit.ts';
import { changeElement, holdsBerth } from '../../../battle/effects/trait-effects.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';
import { STABLE_ELEMENTS } from '../../../battle/model/elements.ts';
import { best } from '../../../core/lists.ts';

export const prism = defineCharacter({
  key: 'prism',
  name: 'Prism',
  role: 'Enemy',
  blurb: 'Retunes its friends against whatever worked last time. Never play the same turn twice.',
  hull: 34,
  element: 'radiation',
  preference: 'weakest',
  traits: [
    {
      key: 'spectrum',
      name: 'Spectrum',
      text: 'As its turn ends, the small ships on its side take on the element that hurt that side most this round, and so resist it.',
      on: {
        damaged(scope, bearer, { who, element, amount }) {
          if (element && teamOf(scope.world.get(who)) === teamOf(bearer))
            remember(bearer, element, recall(bearer, element) + amount);
        },
      },
      turnEnd(scope, bearer) {
        const worst = best(STABLE_ELEMENTS, (element) => recall(bearer, element) || NaN);
        for (const element of STABLE_ELEMENTS) remember(bearer, element, 0);
        if (!worst || isHeldOff(bearer)) return;
        for (const ship of membersOf(scope, 'enemy')) {
          if (holdsBerth(ship) && homeOf(ship) === 'enemy') changeElement(scope, ship, worst);
        }
      },
    },
  ],
  abilities: {
    splitBeam: { name: 'Split Beam', target: 'foe', motion: 'beam', effects: [hit('own', { amount: 9 })] },
  },
});
