import { ownerOf } from '../../../battle/abilities/populate.ts';
import { abilityInProgress } from '../../../battle/abilities/principal.ts';
import { recall, remember } from '../../../battle/combat/memory.ts';
import { hit } from '../../../battle/effects/hit.ts';
import { jamAbility } from '../../../battle/effects/jam.ts';
import { status } from '../../../battle/effects/status.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';
import { InPlay } from '../../../battle/model/components.ts';
import { isTurnOf } from '../../../battle/turns/control.ts';
import { blow, sweep, ultimate } from './moves.ts';

const JAM_TURNS = 3;

export const silence = defineCharacter({
  key: 'silence',
  name: 'The Silence',
  role: 'Boss',
  blurb: 'It always has the last word, because it takes yours. End each turn on something you can spare.',
  hull: 220,
  preference: 'rocket',
  traits: [
    {
      key: 'hush',
      name: 'Hush',
      text: `As its turn starts, jams the ability that you used last for ${JAM_TURNS} turns.`,
      on: {
        ability(scope, bearer) {
          const used = abilityInProgress(scope);
          if (used && isTurnOf(scope, 'player')) remember(bearer, 'lastUsed', used.id);
        },
      },
      turnStart(scope, bearer) {
        const used = scope.world.find(recall(bearer, 'lastUsed'));
        remember(bearer, 'lastUsed', 0);
        if (used && ownerOf(used).has(InPlay)) jamAbility(scope, used, JAM_TURNS);
      },
    },
  ],
  abilities: {
    fullStop: blow('Full Stop', 'beam', hit('rolled', { amount: 18 })),
    whiteNoise: sweep('White Noise', 'wave', hit('rolled', { amount: 7 })),
    ultimate: ultimate('Dead Air', hit(null, { amount: 14 }), status('weakened')),
  },
});
