import { INK, LIGHT } from '../kit/materials.ts';
import { block, disc, dot, plate } from '../kit/plates.ts';
import { fill, placed, stroke } from '../kit/svg.ts';
import { armouredArm, cuirass, leg } from './rig/body.ts';
import type { Person } from './rig/person.ts';

export const marksman: Person = {
  stature: 1.02,
  leg: leg('dark', 'bone'),
  torso: [
    plate('M-8,-22 L10,-18 L2,24 L-6,34 L-12,27 L-20,38 L-24,28 L-34,34 Q-26,0 -8,-22Z', 'violet'),
    placed({ scale: 0.88 }, cuirass('obsidian', 'bone')),
    plate('M-15,-20 L16,-19 L12,-9 L-12,-11Z', 'red'),
  ],
  arm: armouredArm('obsidian', 'violet'),
  head: () => [
    plate('M-19,18 Q-25,-4 -20,-18 L-33,-38 Q14,-34 26,-6 L20,17 L4,23Z', 'violet'),
    fill('M-7,14 Q-12,-12 6,-14 Q18,-13 22,-5 L18,15Z', INK),
    plate('M-7,8 L20,7 L17,17 L6,25 L-6,18Z', 'red'),
    block(8, -7, 19, 11, 'steel'),
    disc(24, -1.5, 6.5, 'bone'),
  ],
  eyeLights: [dot(24, -1.5, 3.6, LIGHT.red), stroke('M-3,-1 l5,1', LIGHT.red, 1.8)],
};
