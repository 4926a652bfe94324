import { freeAction } from '../../../battle/effects/again.ts';
import { hit } from '../../../battle/effects/hit.ts';
import { ifAble } from '../../../battle/effects/if-able.ts';
import { spread } from '../../../battle/effects/spread.ts';
import { status } from '../../../battle/effects/status.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';

export const sparky = defineCharacter({
  key: 'sparky',
  name: 'Sparky',
  role: 'Slave',
  blurb: 'Deals in statuses. Nothing it touches works quite right again.',
  hull: 28,
  element: 'plasma',
  abilities: {
    emberDart: {
      name: 'Ember Dart',
      target: 'foe',
      motion: 'missiles',
      effects: [hit('own')],
      upgrade: { effects: [hit('own'), status('scrambled')] },
    },
    staticField: {
      name: 'Static Field',
      cooldown: 3,
      target: 'allFoes',
      motion: 'wave',
      effects: [hit('ion', { scale: 0.4 })],
      upgrade: { cooldown: 4, selfEffects: [freeAction()] },
    },
    corrode: {
      name: 'Corrode',
      cooldown: 2,
      target: 'foe',
      motion: 'stream',
      effects: [status('weakened'), status('exposed')],
      upgrade: { cooldown: 4, target: 'allFoes', motion: 'wave' },
    },
    contagion: {
      name: 'Contagion',
      cooldown: 3,
      target: 'foe',
      motion: 'stream',
      effects: [spread(), hit('own', { scale: 0.75 })],
      upgrade: { effects: [hit('own'), status('weakened'), ifAble(spread())] },
    },
  },
});
