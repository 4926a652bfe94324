import { hit } from '../../../battle/effects/hit.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';
import { giveStatus } from '../../../battle/statuses/bearing.ts';

export const reaver = defineCharacter({
  key: 'reaver',
  name: 'Reaver',
  role: 'Enemy',
  blurb: 'Hunts stragglers and avenges its friends. Mind the order in which you kill.',
  hull: 34,
  element: 'kinetic',
  preference: 'weakest',
  traits: [
    {
      key: 'frenzy',
      name: 'Vengeful',
      text: 'Becomes Enraged when a ship on its side is destroyed.',
      friendDestroyed: (scope, bearer) => giveStatus(scope, bearer, 'enraged'),
    },
  ],
  abilities: {
    rake: { name: 'Rake', target: 'foe', motion: 'shots', effects: [hit('own')] },
  },
});
