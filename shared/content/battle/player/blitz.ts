import { harm } from '../../../battle/effects/harm.ts';
import { hit } from '../../../battle/effects/hit.ts';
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
    },
    cuttingTorch: {
      name: 'Cutting Torch',
      target: 'foe',
      motion: 'stream',
      effects: [hit('plasma', { bonus: 1 })],
    },
    torchRun: {
      name: 'Torch Run',
      cooldown: 3,
      target: 'allFoes',
      motion: 'wave',
      effects: [hit('plasma', { scale: 0.5 })],
    },
    headlong: {
      name: 'Headlong',
      cooldown: 2,
      target: 'foe',
      motion: 'ram',
      effects: [hit('kinetic', { scale: 1.8 })],
      selfEffects: [harm(5)],
    },
  },
});
