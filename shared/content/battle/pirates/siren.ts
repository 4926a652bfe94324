import { hack } from '../../../battle/effects/hack.ts';
import { hit } from '../../../battle/effects/hit.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';

export const siren = defineCharacter({
  key: 'siren',
  name: 'Siren',
  role: 'Enemy',
  blurb: 'Sings your drones over to its side. Keep a spare in the hangar.',
  hull: 38,
  element: 'ion',
  preference: 'sturdiest',
  abilities: {
    shriek: { name: 'Shriek', target: 'foe', motion: 'beam', effects: [hit('own', { bonus: 5 })] },
    lure: { name: 'Lure', cooldown: 3, target: 'foe', motion: 'stream', effects: [hack()] },
  },
});
