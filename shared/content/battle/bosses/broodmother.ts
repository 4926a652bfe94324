import { hasRoom } from '../../../battle/combat/presence.ts';
import { countdown } from '../../../battle/effects/countdown.ts';
import { hit } from '../../../battle/effects/hit.ts';
import { launch } from '../../../battle/effects/launch.ts';
import { launchPod, podRefusal } from '../../../battle/effects/pod.ts';
import { applyToSelf } from '../../../battle/effects/trait-effects.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';
import { gnat } from '../pirates/gnat.ts';
import { pod } from '../pirates/pod.ts';
import { blow, sweep, ultimate } from './moves.ts';

const BROOD_TURNS = 2;

export const broodmother = defineCharacter({
  key: 'broodmother',
  name: 'The Broodmother',
  role: 'Boss',
  blurb: 'A carrier with a very large family, all of whom would like to come aboard.',
  hull: 180,
  preference: 'rocket',
  traits: [
    {
      key: 'brood',
      name: 'Brood',
      text: `Every ${BROOD_TURNS} turns, throws a boarding pod at no cost. If she cannot, she hatches a Gnat.`,
      ...countdown({
        turns: BROOD_TURNS,
        expire(scope, bearer) {
          if (!podRefusal(scope, bearer)) applyToSelf(scope, bearer, launchPod(pod));
          else if (hasRoom(scope)) launch(scope, gnat);
        },
      }),
    },
  ],
  abilities: {
    harpoon: blow('Harpoon', 'shots', hit('rolled', { amount: 16 })),
    spit: sweep('Spit', 'missiles', hit('rolled', { amount: 5 })),
    ultimate: ultimate('Feeding Time', hit(null, { amount: 5, times: 3 })),
  },
});
