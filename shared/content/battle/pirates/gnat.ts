import { friendsOf } from '../../../battle/combat/roster.ts';
import { hit } from '../../../battle/effects/hit.ts';
import { launch, reinforcementRefusal } from '../../../battle/effects/launch.ts';
import { defineCharacter, type CharacterBlueprint } from '../../../battle/model/blueprints.ts';
import { Hull } from '../../../battle/model/components.ts';
import type { Effect } from '../../../battle/model/effect.ts';

const SWARM_DAMAGE = 1;
const TWIN_WORTH = 20;

const divide: Effect = {
  kind: 'summon',
  apply: ({ scope }) => launch(scope, gnat),
  score: () => TWIN_WORTH,
  describe: () => 'Another Gnat joins the fight. Only a Gnat with no damage can divide.',
};

export const gnat: CharacterBlueprint = defineCharacter({
  key: 'gnat',
  name: 'Gnat',
  role: 'Enemy',
  blurb: 'One is a joke, and it will not stay one. Scratch them all before you swat any.',
  hull: 18,
  element: 'plasma',
  preference: 'rocket',
  traits: [
    {
      key: 'swarm',
      name: 'Swarm',
      text: `Each of its hits deals ${SWARM_DAMAGE} more for every other Gnat on its side.`,
      deals: (scope, { attacker }) => ({
        plus: SWARM_DAMAGE * friendsOf(scope, attacker).filter((friend) => friend.has(gnat.id)).length,
      }),
    },
  ],
  abilities: {
    sting: { name: 'Sting', target: 'foe', motion: 'shots', effects: [hit(null, { amount: 3, times: 2 })] },
    divide: {
      name: 'Divide',
      uses: 1,
      target: 'none',
      motion: 'pulse',
      effects: [divide],
      refuse(scope, actor) {
        const { points, max } = actor.get(Hull);
        return points < max ? 'It is damaged.' : reinforcementRefusal(scope, actor);
      },
    },
  },
});
