import type { RocketChoice } from '../../../battle/model/blueprints.ts';
import { blitz } from './blitz.ts';
import { gunner } from './gunner.ts';
import { lauren } from './lauren.ts';
import { rocket } from './rocket.ts';
import { spangles } from './spangles.ts';
import { sparky } from './sparky.ts';

export const DRONES = [blitz, spangles, lauren, sparky];
export const PLAYER_SHIPS = [rocket, gunner, ...DRONES];
export const ROCKETS: readonly RocketChoice[] = [
  { key: rocket.key, drones: [blitz.key, spangles.key, lauren.key] },
];
/** What a skirmish is fought with. */
export const SKIRMISH_SHIPS = [rocket, blitz, spangles, lauren, sparky];
