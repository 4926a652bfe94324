import { plate } from '../kit/plates.ts';
import { placed } from '../kit/svg.ts';
import { armouredArm, cuirass, leg } from './rig/body.ts';
import { SKULL_EYES, SKULL_MASK } from './rig/faces.ts';
import type { Person } from './rig/person.ts';

export const brute: Person = {
  stature: 1.24,
  leg: leg('obsidian', 'red'),
  torso: [
    plate('M-16,-16 L-34,-24 L-24,-8 L-36,-6 L-18,4Z', 'bone'),
    placed({ scale: 1.3 }, cuirass('red', 'obsidian')),
  ],
  arm: [plate('M-8,-4 L-16,-20 L-1,-9Z', 'ivory'), armouredArm('red', 'bone')],
  head: () =>
    placed(
      { x: 3, y: 5, scale: 0.92 },
      plate('M10,-14 Q27,-18 24,-38 Q37,-14 18,-4Z', 'ivory'),
      SKULL_MASK,
      plate('M-20,6 Q-22,-22 1,-22 Q19,-22 21,-6 L-5,-5 L-7,12Z', 'red'),
      plate('M-6,-14 Q-22,-18 -19,-40 Q-37,-14 -13,-4Z', 'ivory'),
    ),
  eyeLights: placed({ x: 3, y: 5, scale: 0.92 }, SKULL_EYES),
};
