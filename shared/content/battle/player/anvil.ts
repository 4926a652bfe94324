import { changeCharge } from '../../../battle/combat/reserves.ts';
import { hit } from '../../../battle/effects/hit.ts';
import { shield } from '../../../battle/effects/shield.ts';
import { status } from '../../../battle/effects/status.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';

const CHARGE_PER_HIT = 7;

export const anvil = defineCharacter({
  key: 'anvil',
  name: 'Anvil',
  role: 'Master',
  blurb: 'An ore tug with opinions. Stands in the way, and sends the bill later.',
  hull: 100,
  traits: [
    {
      key: 'tempered',
      name: 'Tempered',
      text: `Gains ${CHARGE_PER_HIT}% charge for each hit that it takes, even on its shield. Its Attacks cost 5% more.`,
      dials: { cost: 5 },
      struck: (scope, bearer) => changeCharge(scope, bearer, CHARGE_PER_HIT),
    },
  ],
  abilities: {
    ultimate: {
      name: 'Hammerfall',
      cost: 100,
      target: 'foe',
      motion: 'ram',
      effects: [hit(null, { amount: 40 }), status('stunned')],
      selfEffects: [shield(12)],
    },
  },
});
