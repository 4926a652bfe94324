import { hit } from '../../../battle/effects/hit.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';

export const rocket = defineCharacter({
  key: 'rocket',
  name: 'Main Rocket',
  role: 'Master',
  blurb: 'Home, hangar and gun deck. Lose it and the battle is lost.',
  hull: 100,
  abilities: {
    ultimate: {
      name: 'Daybreak',
      cost: 100,
      target: 'allFoes',
      motion: 'nova',
      effects: [hit(null, { amount: 30 })],
    },
  },
});
