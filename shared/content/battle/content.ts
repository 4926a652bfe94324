import { freshFleet } from '../../battle/fleet.ts';
import { defineBattleContent } from '../../battle/model/content.ts';
import { ENCOUNTERS } from './encounters.ts';
import { blitz } from './player/blitz.ts';
import { gunner } from './player/gunner.ts';
import { lauren } from './player/lauren.ts';
import { rocket } from './player/rocket.ts';
import { spangles } from './player/spangles.ts';
import { sparky } from './player/sparky.ts';
import { SHARED_ABILITIES } from './shared-abilities.ts';

const PLAYER_SHIPS = [rocket, blitz, spangles, lauren, sparky];
const ENEMY_SHIPS = new Set(
  ENCOUNTERS.all.flatMap(({ opening, waiting = [], hangar = [] }) => [...opening, ...waiting, ...hangar]),
);

export const STARTING_FLEET = freshFleet(PLAYER_SHIPS);
export const BATTLE_CONTENT = defineBattleContent(
  [...PLAYER_SHIPS, gunner, ...ENEMY_SHIPS],
  SHARED_ABILITIES,
);
