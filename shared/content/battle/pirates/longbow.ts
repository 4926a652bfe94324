import { hit } from '../../../battle/effects/hit.ts';
import { status } from '../../../battle/effects/status.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';

export const longbow = defineCharacter({
  key: 'longbow',
  name: 'Longbow',
  role: 'Enemy',
  blurb: 'Spends a turn aiming, then hits like a boss. Stop the shot, or steal it.',
  hull: 36,
  element: 'radiation',
  preference: 'rocket',
  abilities: {
    longShot: { name: 'Long Shot', target: 'foe', motion: 'beam', effects: [hit('own', { bonus: 1 })] },
    takeAim: {
      name: 'Take Aim',
      target: 'none',
      motion: 'pulse',
      effects: [status('lockedOn')],
      appeal: () => 6,
    },
  },
});
