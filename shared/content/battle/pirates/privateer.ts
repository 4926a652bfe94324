import { hit } from '../../../battle/effects/hit.ts';
import { launchPod, podRefusal } from '../../../battle/effects/pod.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';
import { pod } from './pod.ts';

export const privateer = defineCharacter({
  key: 'privateer',
  name: 'Privateer',
  role: 'Enemy',
  build: 'capital',
  blurb: 'A capital ship that would rather have yours in one piece. It throws boarding pods.',
  hull: 65,
  element: 'kinetic',
  preference: 'rocket',
  abilities: {
    chainShot: { name: 'Chain Shot', target: 'foe', motion: 'shots', effects: [hit('own', { bonus: 2 })] },
    awayBoarders: {
      name: 'Away Boarders',
      cooldown: 3,
      target: 'none',
      motion: 'pulse',
      effects: [launchPod(pod)],
      appeal: () => 10,
      refuse: podRefusal,
    },
  },
});
