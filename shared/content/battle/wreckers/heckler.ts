import { hit } from '../../../battle/effects/hit.ts';
import { jam } from '../../../battle/effects/jam.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';

export const heckler = defineCharacter({
  key: 'heckler',
  name: 'Heckler',
  role: 'Enemy',
  blurb: 'Shouts over a drone’s best ideas. Whatever you were saving, use it now.',
  hull: 32,
  element: 'ion',
  preference: 'sturdiest',
  abilities: {
    catcall: { name: 'Catcall', target: 'foe', motion: 'beam', effects: [hit('own', { bonus: 4 })] },
    heckle: {
      name: 'Heckle',
      cooldown: 2,
      target: 'foe',
      motion: 'stream',
      effects: [hit(null, { amount: 7 }), jam(2)],
      appeal: () => 6,
    },
  },
});
