import { plate } from '../kit/plates.ts';
import { skull } from '../kit/skull.ts';
import { stroke } from '../kit/svg.ts';
import { armouredArm, cuirass, leg } from './rig/body.ts';
import { SKULL_EYES, SKULL_MASK } from './rig/faces.ts';
import type { Person } from './rig/person.ts';

export const captain: Person = {
  stature: 1.12,
  leg: leg('dark', 'obsidian'),
  torso: [
    plate('M-12,-20 L10,-18 L8,26 L-10,38 L-34,36Z', 'red'),
    stroke('M-32,35 L-10,37 L7,26', '#f2be3c', 2),
    cuirass('red', 'obsidian'),
    stroke('M0,-9 h12 M0,-4 h12 M1,1 h9', '#f2be3c', 1.8),
  ],
  arm: armouredArm('red', 'gold'),
  head: () => [
    SKULL_MASK,
    plate('M-31,-6 Q-18,-14 -14,-29 Q2,-37 17,-28 Q21,-14 33,-8 Q2,-1 -31,-6Z', 'obsidian'),
    stroke('M-30,-6 Q2,-1 32,-8', '#f2be3c', 2.4),
    skull(4, -19, 13),
    plate('M-10,-26 Q-22,-48 -40,-34 Q-24,-32 -16,-18Z', 'red'),
  ],
  eyeLights: SKULL_EYES,
};
