import { hit } from '../../../battle/effects/hit.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';

export const lodestone = defineCharacter({
  key: 'lodestone',
  name: 'Lodestone',
  role: 'Enemy',
  blurb: 'Every shot bends toward it. Stun it, steal it, or fire at everything at once.',
  hull: 40,
  element: 'kinetic',
  preference: 'sturdiest',
  traits: [
    {
      key: 'magnetic',
      name: 'Magnetic',
      text: 'Unless it is Stunned, an attack on any one ship of its side must be aimed at it.',
      dials: { guards: 1 },
    },
  ],
  abilities: {
    slingScrap: { name: 'Sling Scrap', target: 'foe', motion: 'shots', effects: [hit('own', { bonus: -1 })] },
  },
});
