import { leavePlay } from '../../../battle/combat/presence.ts';
import { foesOf, teamOf } from '../../../battle/combat/roster.ts';
import { countdown, turnsToGo } from '../../../battle/effects/countdown.ts';
import { hit } from '../../../battle/effects/hit.ts';
import { announce, hurt } from '../../../battle/effects/trait-effects.ts';
import { defineCharacter } from '../../../battle/model/blueprints.ts';

const FUSE_TURNS = 2;
const BLAST = 12;

export const martyr = defineCharacter({
  key: 'martyr',
  name: 'Martyr',
  role: 'Enemy',
  blurb: 'A reactor with a hymn book. Put it out in time, or hack it on its last turn.',
  hull: 30,
  element: 'plasma',
  preference: 'weakest',
  traits: [
    {
      key: 'fuse',
      name: 'Fuse',
      text: `After ${FUSE_TURNS} of its turns it blows up, for ${BLAST} to every ship of the side that it is then fighting.`,
      ...countdown({
        turns: FUSE_TURNS,
        expire(scope, bearer) {
          announce(scope, bearer, 'Fuse');
          leavePlay(scope, bearer, 'destroyed');
          for (const foe of foesOf(scope, bearer)) hurt(scope, bearer, foe, BLAST);
        },
      }),
      menaces: (_, bearer, victim) =>
        teamOf(victim) !== teamOf(bearer) && turnsToGo(bearer, FUSE_TURNS) === 1 ? BLAST : 0,
    },
  ],
  abilities: {
    kindle: { name: 'Kindle', target: 'foe', motion: 'stream', effects: [hit('own', { bonus: -3 })] },
  },
});
