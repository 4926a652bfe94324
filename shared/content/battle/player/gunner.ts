import { hit } from '../../../battle/effects/hit.ts';
import { fireTurret } from '../../../battle/effects/turret.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';

const DAMAGE = 6;

export const gunner = defineCharacter({
  key: 'gunner',
  name: 'Gunner',
  role: 'Slave',
  build: 'turret',
  blurb: 'Two barrels, a battery and no instinct for survival.',
  hull: 10,
  traits: [
    {
      key: 'gunner',
      name: 'Sentry',
      text: `Fires for ${DAMAGE} as your turn ends: at the ship it was sent after, or else the weakest.`,
      turnEnd: fireTurret,
    },
  ],
  abilities: {
    burst: { name: 'Burst', target: 'foe', motion: 'shots', effects: [hit(null, { amount: DAMAGE })] },
  },
});
