import { hit } from '../../../battle/effects/hit.ts';
import { status } from '../../../battle/effects/status.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';

const ARMOUR = 2;

export const marauder = defineCharacter({
  key: 'marauder',
  name: 'Marauder',
  role: 'Enemy',
  build: 'capital',
  blurb: 'A capital ship that drives its escorts on. Reactions get past its armour.',
  hull: 65,
  element: 'plasma',
  preference: 'rocket',
  traits: [
    {
      key: 'armoured',
      name: 'Armoured',
      text: `Takes ${ARMOUR} less damage from each hit.`,
      takes: (_, { cause }) => (cause === 'attack' ? { plus: -ARMOUR } : undefined),
    },
  ],
  abilities: {
    bowChaser: { name: 'Bow Chaser', target: 'foe', motion: 'beam', effects: [hit('own', { bonus: 3 })] },
    broadside: {
      name: 'Broadside',
      cooldown: 3,
      target: 'allFoes',
      motion: 'missiles',
      effects: [hit('kinetic', { scale: 0.6 })],
    },
    noQuarter: {
      name: 'No Quarter',
      cooldown: 3,
      target: 'allFriends',
      motion: 'wave',
      effects: [status('overcharged')],
      appeal: () => 8,
    },
  },
});
