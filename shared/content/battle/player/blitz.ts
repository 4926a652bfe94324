import { harm } from '../../../battle/effects/harm.ts';
import { hit } from '../../../battle/effects/hit.ts';
import { status } from '../../../battle/effects/status.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';

export const blitz = defineCharacter({
  key: 'blitz',
  name: 'Blitz',
  role: 'Slave',
  blurb: 'All attack. Has been told about defence, and did not care for it.',
  hull: 30,
  element: 'kinetic',
  abilities: {
    slugVolley: {
      name: 'Slug Volley',
      target: 'foe',
      motion: 'shots',
      effects: [hit('own', { times: 2, scale: 0.6 })],
      upgrade: { effects: [hit('own', { scale: 0.7 }), hit('plasma', { scale: 0.7 })] },
    },
    cuttingTorch: {
      name: 'Cutting Torch',
      target: 'foe',
      motion: 'stream',
      effects: [hit('plasma', { bonus: 1 })],
      upgrade: { effects: [hit('plasma', { bonus: 1 }), status('exposed')] },
    },
    torchRun: {
      name: 'Torch Run',
      cooldown: 3,
      target: 'allFoes',
      motion: 'wave',
      effects: [hit('plasma', { scale: 0.5 })],
      upgrade: { selfEffects: [status('phased')] },
    },
    headlong: {
      name: 'Headlong',
      cooldown: 2,
      target: 'foe',
      motion: 'ram',
      effects: [hit('kinetic', { scale: 1.8 })],
      selfEffects: [harm(5)],
      upgrade: { cooldown: 3, effects: [hit('kinetic', { scale: 1.8 }), status('stunned')] },
    },
  },
});
