import { recall, remember } from '../../../battle/combat/memory.ts';
import { friendsOf } from '../../../battle/combat/roster.ts';
import { isHeldOff } from '../../../battle/effects/countdown.ts';
import { hit } from '../../../battle/effects/hit.ts';
import { announce, roundOf } from '../../../battle/effects/trait-effects.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';
import type { BattleScope } from '../../../battle/model/scope.ts';
import { giveStatus } from '../../../battle/statuses/bearing.ts';
import { Entity } from '../../../ecs/entity.ts';

/** About what two Overcharged attacks add. */
const VERSE_WORTH = 12;

function isSinging(scope: BattleScope, bearer: Entity): boolean {
  return recall(bearer, 'interrupted') !== roundOf(scope) && !isHeldOff(bearer);
}

export const cantor = defineCharacter({
  key: 'cantor',
  name: 'Cantor',
  role: 'Enemy',
  blurb: 'Sings its friends into a frenzy, and loses its place at the slightest knock.',
  hull: 40,
  element: 'ion',
  preference: 'sturdiest',
  traits: [
    {
      key: 'litany',
      name: 'Litany',
      text: 'As its turn starts, the rest of its side is Overcharged, unless it was hit this round.',
      struck: (scope, bearer) => remember(bearer, 'interrupted', roundOf(scope)),
      turnStart(scope, bearer) {
        if (!isSinging(scope, bearer)) return;
        announce(scope, bearer, 'Litany');
        for (const friend of friendsOf(scope, bearer)) giveStatus(scope, friend, 'overcharged');
      },
      worth: (scope, bearer) => (isSinging(scope, bearer) ? VERSE_WORTH : 0),
    },
  ],
  abilities: {
    highNote: { name: 'High Note', target: 'foe', motion: 'beam', effects: [hit('own', { bonus: 2 })] },
  },
});
