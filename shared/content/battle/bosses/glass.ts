import { recall, remember } from '../../../battle/combat/memory.ts';
import { hit } from '../../../battle/effects/hit.ts';
import { status } from '../../../battle/effects/status.ts';
import { announce, changeElement, hurt } from '../../../battle/effects/trait-effects.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';
import { Character, InPlay } from '../../../battle/model/components.ts';
import { STABLE_ELEMENTS } from '../../../battle/model/elements.ts';
import { blow, sweep, ultimate } from './moves.ts';

export const glass = defineCharacter({
  key: 'glass',
  name: 'The Looking Glass',
  role: 'Boss',
  blurb: 'It has no weapons but yours. Never hit it with the same element twice running.',
  hull: 240,
  preference: 'rocket',
  traits: [
    {
      key: 'mirror',
      name: 'Mirror',
      text: 'Takes on the element that last hit it. Another hit in that element is halved, and the other half comes back.',
      on: {
        damaged(scope, bearer, { who, source, amount, element, cause }) {
          if (who !== bearer.id || cause !== 'attack' || source === null || source === who) return;
          remember(
            bearer,
            'lastElement',
            STABLE_ELEMENTS.findIndex((stable) => stable === element),
          );
          if (element === null || element !== bearer.get(Character).element || amount === 0) return;
          const attacker = scope.world.get(source);
          announce(scope, attacker, 'Reflection');
          hurt(scope, bearer, attacker, amount);
        },
      },
      // It changes only once the hit has left its mark, or nothing could ever mark it.
      struck(scope, bearer, attacker) {
        const element = STABLE_ELEMENTS[recall(bearer, 'lastElement')];
        if (element && attacker !== bearer && bearer.has(InPlay)) changeElement(scope, bearer, element);
      },
    },
  ],
  abilities: {
    likeness: blow('Likeness', 'beam', hit('own', { amount: 21 })),
    shards: sweep('Shards', 'missiles', hit('own', { amount: 8 })),
    ultimate: ultimate('Seven Years', hit(null, { amount: 14 }), status('exposed')),
  },
});
