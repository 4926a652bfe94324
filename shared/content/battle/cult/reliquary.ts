import { recall, remember } from '../../../battle/combat/memory.ts';
import { homeOf } from '../../../battle/combat/roster.ts';
import { hit } from '../../../battle/effects/hit.ts';
import { repair } from '../../../battle/effects/repair.ts';
import { announce, applyToSelf, holdsBerth, roundOf } from '../../../battle/effects/trait-effects.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';
import { Hull } from '../../../battle/model/components.ts';
import type { BattleScope } from '../../../battle/model/scope.ts';
import { Entity } from '../../../ecs/entity.ts';

const RESTORED_HULL = 8;

function ritesLeft(scope: BattleScope, bearer: Entity): number {
  return recall(bearer, 'ritesReadyIn') > roundOf(scope) ? 0 : 1;
}

export const reliquary = defineCharacter({
  key: 'reliquary',
  name: 'Reliquary',
  role: 'Enemy',
  build: 'capital',
  blurb: 'A capital ship that will not let its flock die. Kill twice in a turn, or go for the shrine.',
  hull: 70,
  element: 'radiation',
  preference: 'rocket',
  traits: [
    {
      key: 'lastRites',
      name: 'Last Rites',
      text: `Once a round, an escort that would be destroyed is left with ${RESTORED_HULL} hull instead.`,
      counter: ritesLeft,
      on: {
        damaged(scope, bearer, { who }) {
          const ship = scope.world.get(who);
          const isFallingEscort = ship.get(Hull).points === 0 && holdsBerth(ship) && homeOf(ship) === 'enemy';
          if (!isFallingEscort || ritesLeft(scope, bearer) === 0) return;
          remember(bearer, 'ritesReadyIn', roundOf(scope) + 1);
          announce(scope, ship, 'Last Rites');
          applyToSelf(scope, ship, repair(RESTORED_HULL));
        },
      },
    },
  ],
  abilities: {
    holyLight: { name: 'Holy Light', target: 'foe', motion: 'beam', effects: [hit('own', { bonus: 1 })] },
    knell: {
      name: 'Knell',
      cooldown: 3,
      target: 'allFoes',
      motion: 'wave',
      effects: [hit(null, { amount: 6 })],
    },
  },
});
