import { drain } from '../../../battle/effects/charge.ts';
import { hit } from '../../../battle/effects/hit.ts';
import { status } from '../../../battle/effects/status.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';

export const leech = defineCharacter({
  key: 'leech',
  name: 'Leech',
  role: 'Enemy',
  blurb: 'Drinks your banks and bites harder for it. Spend your charge, or lose it.',
  hull: 32,
  element: 'ion',
  preference: 'rocket',
  abilities: {
    bite: { name: 'Bite', target: 'foe', motion: 'ram', effects: [hit('own', { bonus: 6 })] },
    drink: {
      name: 'Drink',
      cooldown: 2,
      target: 'foe',
      motion: 'stream',
      effects: [drain(30)],
      selfEffects: [status('overcharged')],
      appeal: () => 9,
    },
  },
});
