import { dronesOut, homeOf, teamOf } from '../../../battle/combat/roster.ts';
import { charge } from '../../../battle/effects/charge.ts';
import { hit } from '../../../battle/effects/hit.ts';
import { shield } from '../../../battle/effects/shield.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';
import type { BattleScope } from '../../../battle/model/scope.ts';
import type { Entity } from '../../../ecs/entity.ts';
import { blow, sweep, ultimate } from './moves.ts';

function isEscorted(scope: BattleScope, boss: Entity): boolean {
  return dronesOut(scope, homeOf(boss)).some((drone) => teamOf(drone) === teamOf(boss));
}

export const guardian = defineCharacter({
  key: 'guardian',
  name: 'The Guardian',
  role: 'Boss',
  blurb: 'Older than the pirates who pray to it. Strip its drones, and it stops holding back.',
  hull: 170,
  preference: 'rocket',
  traits: [
    {
      key: 'aegis',
      name: 'Aegis',
      text: 'Takes half damage while a drone of its own is out.',
      takes: (scope, { target }) => (isEscorted(scope, target) ? { times: 0.5 } : undefined),
    },
  ],
  abilities: {
    judgement: blow('Judgement', 'beam', hit('rolled', { amount: 18 })),
    reproach: sweep('Reproach', 'missiles', hit('rolled', { amount: 6 })),
    wrath: {
      name: 'Wrath',
      menu: 'Attack',
      target: 'foe',
      motion: 'shots',
      effects: [hit(null, { amount: 9, times: 3 })],
      selfEffects: [charge(25)],
      refuse: (scope, actor) => (isEscorted(scope, actor) ? 'Only when it is alone.' : undefined),
    },
    ultimate: ultimate('Last Light', hit(null, { amount: 22 })),
  },
});

export const sentinel = defineCharacter({
  key: 'sentinel',
  name: 'Sentinel',
  role: 'Slave',
  blurb: 'The Guardian’s shield-bearer. It covers whichever of its side is worst hurt.',
  hull: 36,
  element: 'kinetic',
  preference: 'weakest',
  abilities: {
    rebuke: { name: 'Rebuke', target: 'foe', motion: 'shots', effects: [hit('own')] },
    ward: {
      name: 'Ward',
      cooldown: 2,
      target: 'otherFriend',
      motion: 'stream',
      effects: [shield(12)],
      appeal: () => 14,
    },
  },
});

export const censer = defineCharacter({
  key: 'censer',
  name: 'Censer',
  role: 'Slave',
  blurb: 'Feeds The Guardian’s banks with every blow. Hack it, and it feeds yours.',
  hull: 34,
  element: 'plasma',
  preference: 'sturdiest',
  abilities: {
    offering: {
      name: 'Offering',
      target: 'foe',
      motion: 'stream',
      effects: [hit('own')],
      selfEffects: [charge(20)],
    },
  },
});
