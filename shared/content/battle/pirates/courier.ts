import { leavePlay } from '../../../battle/combat/presence.ts';
import { countdown, isHeldOff } from '../../../battle/effects/countdown.ts';
import { hit } from '../../../battle/effects/hit.ts';
import { status } from '../../../battle/effects/status.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';

export const JUMP_TURNS = 3;

export const courier = defineCharacter({
  key: 'courier',
  name: 'Courier',
  role: 'Enemy',
  blurb: 'The least dangerous ship here, and the one that you have to shoot first.',
  hull: 52,
  element: 'ion',
  preference: 'weakest',
  traits: [
    {
      key: 'runner',
      name: 'Jump Drive',
      text: `Jumps away after ${JUMP_TURNS} of its turns. A turn spent Stunned or Hacked does not count.`,
      ...countdown({
        turns: JUMP_TURNS,
        isHeld: isHeldOff,
        expire: (scope, bearer) => leavePlay(scope, bearer, 'escaped'),
      }),
    },
  ],
  abilities: {
    partingShot: { name: 'Parting Shot', target: 'foe', motion: 'beam', effects: [hit('own', { bonus: 2 })] },
    jink: {
      name: 'Jink',
      cooldown: 2,
      target: 'none',
      motion: 'pulse',
      effects: [status('phased')],
      appeal: () => 10,
    },
  },
});
