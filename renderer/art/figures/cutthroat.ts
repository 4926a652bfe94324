import { plate } from '../kit/plates.ts';
import { stroke } from '../kit/svg.ts';
import { armouredArm, cuirass, leg } from './rig/body.ts';
import { SKULL_EYES, SKULL_MASK } from './rig/faces.ts';
import type { Person } from './rig/person.ts';

export const cutthroat: Person = {
  stature: 0.98,
  leg: leg('obsidian', 'red'),
  torso: [
    plate('M-10,-20 L-34,-6 L-26,-2 L-32,10 L-12,2Z', 'red'),
    cuirass('obsidian', 'red'),
    stroke('M-10,-14 L13,9', '#f3dcc6', 3),
  ],
  arm: armouredArm('obsidian', 'bone'),
  head: () => [
    plate('M-16,-8 L-36,-2 L-28,-11 L-36,-20 L-14,-14Z', 'red'),
    SKULL_MASK,
    plate('M-20,-2 Q-21,-23 1,-23 Q19,-22 21,-6 Q0,-11 -20,-2Z', 'red'),
  ],
  eyeLights: SKULL_EYES,
};
