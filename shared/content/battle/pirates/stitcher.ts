import { cleanse } from '../../../battle/effects/cleanse.ts';
import { hit } from '../../../battle/effects/hit.ts';
import { repair } from '../../../battle/effects/repair.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';

export const stitcher = defineCharacter({
  key: 'stitcher',
  name: 'Stitcher',
  role: 'Enemy',
  blurb: 'Mends its friends and wipes off your marks. Finish what you start.',
  hull: 38,
  element: 'radiation',
  preference: 'weakest',
  abilities: {
    hotRivets: { name: 'Hot Rivets', target: 'foe', motion: 'shots', effects: [hit('own', { bonus: 3 })] },
    stitch: {
      name: 'Stitch',
      uses: 3,
      target: 'otherFriend',
      motion: 'stream',
      effects: [repair(14), cleanse()],
      appeal: () => 10,
    },
  },
});
