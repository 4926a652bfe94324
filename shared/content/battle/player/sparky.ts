import { hit } from '../../../battle/effects/hit.ts';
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
    emberDart: { name: 'Ember Dart', target: 'foe', motion: 'missiles', effects: [hit('own')] },
    staticField: {
      name: 'Static Field',
      cooldown: 3,
      target: 'allFoes',
      motion: 'wave',
      effects: [hit('ion', { scale: 0.4 })],
    },
    corrode: {
      name: 'Corrode',
      cooldown: 2,
      target: 'foe',
      motion: 'stream',
      effects: [status('weakened'), status('exposed')],
    },
    contagion: {
      name: 'Contagion',
      cooldown: 3,
      target: 'foe',
      motion: 'stream',
      effects: [spread(), hit('own', { scale: 0.75 })],
    },
  },
});
