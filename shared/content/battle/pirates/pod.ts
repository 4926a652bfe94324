import { leadersOf } from '../../../battle/combat/roster.ts';
import { isHeldOff } from '../../../battle/effects/countdown.ts';
import { flyPod } from '../../../battle/effects/pod.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';
import { Boarding } from '../../../battle/model/components.ts';

export const pod = defineCharacter({
  key: 'pod',
  name: 'Pod',
  role: 'Enemy',
  build: 'turret',
  blurb: 'A drill with benches. Shoot it down, or meet its passengers in person.',
  hull: 22,
  traits: [
    {
      key: 'boarders',
      name: 'Boarders',
      text: 'When its count runs out it lands, and your officers must defend the station. A turn spent Stunned or Hacked does not count.',
      turnEnd: flyPod,
      counter: (_, bearer) => bearer.get(Boarding).turns,
      threat(scope, bearer) {
        const [target] = isHeldOff(bearer) ? [] : leadersOf(scope, 'player');
        return target && { target, label: `Lands in ${bearer.get(Boarding).turns}` };
      },
    },
  ],
  abilities: {},
});
