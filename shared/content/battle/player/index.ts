import type { RocketChoice } from '../../../battle/model/blueprints.ts';
import { anvil } from './anvil.ts';
import { blitz } from './blitz.ts';
import { brick } from './brick.ts';
import { gunner } from './gunner.ts';
import { jinx } from './jinx.ts';
import { lauren } from './lauren.ts';
import { magpie } from './magpie.ts';
import { rocket } from './rocket.ts';
import { spangles } from './spangles.ts';
import { sparky } from './sparky.ts';

export const DRONES = [blitz, spangles, lauren, sparky, brick, jinx];
export const PLAYER_SHIPS = [rocket, anvil, magpie, gunner, ...DRONES];
export const ROCKETS: readonly RocketChoice[] = [
  { key: rocket.key, drones: [blitz.key, spangles.key, lauren.key] },
  { key: anvil.key, drones: [brick.key, sparky.key, lauren.key] },
  { key: magpie.key, drones: [jinx.key, blitz.key, lauren.key] },
];
/** What a skirmish is fought with. */
export const SKIRMISH_SHIPS = [rocket, blitz, spangles, lauren, sparky];
