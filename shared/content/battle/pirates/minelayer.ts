import { hit } from '../../../battle/effects/hit.ts';
import { launch, launchRefusal } from '../../../battle/effects/launch.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';
import type { Effect } from '../../../battle/model/effect.ts';
import { mine } from './mine.ts';

const MINE_WORTH = 18;

const layMine: Effect = {
  kind: 'turret',
  apply: ({ scope }) => launch(scope, mine),
  score: () => MINE_WORTH,
  describe: () => 'Lays a Mine, which goes after the last of your ships to attack.',
};

export const minelayer = defineCharacter({
  key: 'minelayer',
  name: 'Minelayer',
  role: 'Enemy',
  blurb: 'Leaves presents that follow the last gun they heard. Mind the order in which you fire.',
  hull: 36,
  element: 'radiation',
  preference: 'rocket',
  abilities: {
    sternGun: { name: 'Stern Gun', target: 'foe', motion: 'shots', effects: [hit('own', { bonus: 2 })] },
    layMine: {
      name: 'Lay Mine',
      cooldown: 2,
      target: 'none',
      motion: 'pulse',
      effects: [layMine],
      appeal: () => 6,
      refuse: launchRefusal,
    },
  },
});
