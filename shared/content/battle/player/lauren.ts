import { again, freeAction } from '../../../battle/effects/again.ts';
import { cleanse } from '../../../battle/effects/cleanse.ts';
import { hack } from '../../../battle/effects/hack.ts';
import { hit } from '../../../battle/effects/hit.ts';
import { purge } from '../../../battle/effects/purge.ts';
import { reload } from '../../../battle/effects/reload.ts';
import { repair } from '../../../battle/effects/repair.ts';
import { status } from '../../../battle/effects/status.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';

export const lauren = defineCharacter({
  key: 'lauren',
  name: 'Wee Lauren',
  role: 'Slave',
  blurb: 'Keeps the others flying, and borrows the enemy’s ships without asking.',
  hull: 28,
  element: 'radiation',
  abilities: {
    gammaNeedle: {
      name: 'Gamma Needle',
      target: 'foe',
      motion: 'beam',
      effects: [hit('own')],
      upgrade: { effects: [hit('own', { bonus: 2 }), purge()] },
    },
    patchUp: {
      name: 'Patch Up',
      uses: 2,
      target: 'friend',
      motion: 'stream',
      effects: [repair(14), cleanse()],
      upgrade: { target: 'allFriends', motion: 'wave' },
    },
    overclock: {
      name: 'Overclock',
      cooldown: 3,
      target: 'otherFriend',
      motion: 'stream',
      effects: [again(), status('overcharged')],
      upgrade: { effects: [again(), status('overcharged'), reload()] },
    },
    hack: {
      name: 'Hack',
      cooldown: 4,
      target: 'foe',
      motion: 'stream',
      effects: [hack()],
      upgrade: { selfEffects: [freeAction()] },
    },
  },
});
