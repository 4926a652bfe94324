import { recall, remember } from '../../../battle/combat/memory.ts';
import { leavePlay } from '../../../battle/combat/presence.ts';
import { foesOf, takesNoOrders, teamOf } from '../../../battle/combat/roster.ts';
import { isHeldOff } from '../../../battle/effects/countdown.ts';
import { announce, hurt } from '../../../battle/effects/trait-effects.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';
import type { BattleScope } from '../../../battle/model/scope.ts';
import { Entity } from '../../../ecs/entity.ts';

const BLAST = 16;

function quarryOf(scope: BattleScope, bearer: Entity): Entity | undefined {
  if (isHeldOff(bearer)) return undefined;
  return foesOf(scope, bearer).find(({ id }) => id === recall(bearer, 'lastAttacker'));
}

export const mine = defineCharacter({
  key: 'mine',
  name: 'Mine',
  role: 'Enemy',
  build: 'turret',
  blurb: 'It listens for guns. Shoot it, or choose who fires last.',
  hull: 10,
  traits: [
    {
      key: 'homing',
      name: 'Homing',
      text: `After your turn, blows up for ${BLAST} on the last of your ships that you ordered to attack.`,
      on: {
        ability(scope, bearer, { who, kind }) {
          const attacker = scope.world.get(who);
          if (kind !== 'attack' || teamOf(attacker) !== 'player' || takesNoOrders(scope, attacker)) return;
          remember(bearer, 'lastAttacker', who);
          announce(scope, attacker, 'Mine lock');
        },
      },
      turnStart(scope, bearer) {
        const quarry = quarryOf(scope, bearer);
        if (!quarry) return;
        leavePlay(scope, bearer, 'destroyed');
        hurt(scope, bearer, quarry, BLAST);
      },
      threat(scope, bearer) {
        const target = quarryOf(scope, bearer);
        return target && { target, label: `Blast ${BLAST}` };
      },
      menaces: (scope, bearer, victim) => (quarryOf(scope, bearer) === victim ? BLAST : 0),
    },
  ],
  abilities: {},
});
