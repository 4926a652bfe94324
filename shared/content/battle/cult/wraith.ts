import { hit } from '../../../battle/effects/hit.ts';
import { onArrival } from '../../../battle/effects/trait-effects.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';
import type { Reflex } from '../../../battle/model/triggers.ts';
import { giveStatus, hasStatus } from '../../../battle/statuses/bearing.ts';

const phase: Reflex = (scope, bearer) => giveStatus(scope, bearer, 'phased');

export const wraith = defineCharacter({
  key: 'wraith',
  name: 'Wraith',
  role: 'Enemy',
  blurb: 'Only half here, and worse for it. Spend your smallest hit on it first.',
  hull: 26,
  element: 'radiation',
  preference: 'sturdiest',
  traits: [
    {
      key: 'unquiet',
      name: 'Unquiet',
      text: 'Is Phased as it arrives and as each of its turns ends. While Phased, it deals double.',
      ...onArrival(phase),
      turnEnd: phase,
      deals: (_, { attacker }) => (hasStatus(attacker, 'phased') ? { times: 2 } : undefined),
    },
  ],
  abilities: {
    coldTouch: { name: 'Cold Touch', target: 'foe', motion: 'beam', effects: [hit('own', { bonus: -2 })] },
  },
});
