import { dealDamage } from '../../../battle/combat/damage.ts';
import { hit } from '../../../battle/effects/hit.ts';
import { shield } from '../../../battle/effects/shield.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';

const SPIKES = 2;

export const bastion = defineCharacter({
  key: 'bastion',
  name: 'Bastion',
  role: 'Enemy',
  blurb: 'Shields its whole side, and punishes many small hits. Bring few large ones.',
  hull: 44,
  element: 'kinetic',
  preference: 'rocket',
  traits: [
    {
      key: 'spiked',
      name: 'Spiked',
      text: `Deals ${SPIKES} damage back for each hit that it takes.`,
      struck: (scope, source, target) =>
        dealDamage(scope, { source, target, base: SPIKES, element: null, cause: 'trait' }),
    },
  ],
  abilities: {
    shunt: { name: 'Shunt', target: 'foe', motion: 'ram', effects: [hit('own', { bonus: 2 })] },
    shieldWall: {
      name: 'Shield Wall',
      cooldown: 2,
      target: 'allFriends',
      motion: 'wave',
      effects: [shield(9)],
      appeal: () => 10,
    },
  },
});
