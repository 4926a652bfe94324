import { freeAction } from '../../../battle/effects/again.ts';
import { charge } from '../../../battle/effects/charge.ts';
import { hit } from '../../../battle/effects/hit.ts';
import { retune } from '../../../battle/effects/retune.ts';
import { shield } from '../../../battle/effects/shield.ts';
import { splash } from '../../../battle/effects/splash.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';

export const spangles = defineCharacter({
  key: 'spangles',
  name: 'Spangles',
  role: 'Slave',
  blurb: 'The all-rounder. Shoots, stuns, shields, and now and then bends physics.',
  hull: 32,
  element: 'ion',
  abilities: {
    arcLance: {
      name: 'Arc Lance',
      target: 'foe',
      motion: 'beam',
      effects: [hit('own', { bonus: 2 })],
      upgrade: { selfEffects: [charge(10)] },
    },
    railShot: {
      name: 'Rail Shot',
      target: 'foe',
      motion: 'shots',
      effects: [hit('kinetic')],
      upgrade: { effects: [hit('kinetic'), splash(3)] },
    },
    phaseRift: {
      name: 'Phase Rift',
      cooldown: 3,
      target: 'foe',
      motion: 'stream',
      effects: [hit('quantum')],
      upgrade: { selfEffects: [retune('quantum')] },
    },
    deflector: {
      name: 'Deflector',
      cooldown: 2,
      target: 'friend',
      motion: 'stream',
      effects: [shield(14)],
      upgrade: { cooldown: 3, selfEffects: [freeAction()] },
    },
  },
});
