import { rivets, tube } from '../kit/machinery.ts';
import { INK, LIGHT } from '../kit/materials.ts';
import { block, disc, dot, plate } from '../kit/plates.ts';
import { stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { armouredArm, cuirass, leg } from './rig/body.ts';
import type { Person } from './rig/person.ts';

export const scrapper: Person = {
  stature: 0.96,
  leg: leg('olive', 'rust'),
  torso: [
    tube('M-24,-20 V-52 H-34', 4),
    disc(-34, -26, 12, 'steel'),
    disc(-34, -26, 5, 'gold'),
    plate('M-12,-24 L-38,-20 Q-48,0 -40,17 L-12,16Z', 'rust'),
    block(-38, -4, 12, 11, 'bone'),
    stroke('M-42,-10 H-14', INK, 2),
    cuirass('olive', 'rust'),
  ],
  arm: armouredArm('olive', 'steel'),
  head: () => [
    plate('M-21,16 Q-26,-20 0,-21 L12,18Z', 'olive'),
    plate('M-7,-20 L19,-20 L23,-12 L23,16 L16,22 L-6,20Z', 'rust'),
    block(-2, -7, 25, 12, 'dark'),
    rivets(0, 14, 4, 6),
    disc(-9, 0, 5, 'gold'),
    block(2, -29, 15, 10, 'steel'),
  ],
  eyeLights: [stroke('M3,-1 h16', PALETTE.radiation, 3.4), dot(15, -24, 2.8, LIGHT.window)],
};
