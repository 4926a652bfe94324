import { dealDamage } from '../../../battle/combat/damage.ts';
import { friendsOf } from '../../../battle/combat/roster.ts';
import { hit } from '../../../battle/effects/hit.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';

const BLAST = 6;

export const scorcher = defineCharacter({
  key: 'scorcher',
  name: 'Scorcher',
  role: 'Enemy',
  blurb: 'Sets your whole fleet alight. It is mostly fuel tank, and its friends fly close.',
  hull: 36,
  element: 'plasma',
  preference: 'sturdiest',
  traits: [
    {
      key: 'volatile',
      name: 'Volatile',
      text: `When destroyed, deals ${BLAST} damage to the rest of its side.`,
      destroyed(scope, source) {
        for (const target of friendsOf(scope, source)) {
          dealDamage(scope, { source, target, base: BLAST, element: null, cause: 'trait' });
        }
      },
    },
  ],
  abilities: {
    flameJet: { name: 'Flame Jet', target: 'foe', motion: 'stream', effects: [hit('own', { bonus: 2 })] },
    firestorm: {
      name: 'Firestorm',
      cooldown: 3,
      target: 'allFoes',
      motion: 'wave',
      effects: [hit('plasma', { scale: 0.5 })],
    },
  },
});
