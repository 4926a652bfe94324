import { vents } from '../kit/machinery.ts';
import { INK } from '../kit/materials.ts';
import { rectangle } from '../kit/paths.ts';
import { block, disc, dot, plate } from '../kit/plates.ts';
import { armouredArm, cuirass, leg } from './rig/body.ts';
import type { Person } from './rig/person.ts';

export const firebug: Person = {
  stature: 0.92,
  leg: leg('obsidian', 'orange'),
  torso: [
    [-44, -30].map((x) => [
      block(x + 4, -36, 7, 8, 'steel'),
      plate(rectangle(x, -30, 16, 46, 8), 'red'),
      block(x, -12, 16, 6, 'gold'),
    ]),
    cuirass('obsidian', 'orange'),
  ],
  arm: armouredArm('red', 'obsidian'),
  head: () => [
    plate('M-19,-8 L-27,-28 L-14,-22 L-14,-42 L-3,-27 L4,-44 L9,-26 L18,-32 L15,-10Z', 'orange'),
    disc(0, 0, 19, 'obsidian'),
    block(-19, -5, 20, 6, 'red'),
    [disc(2, -2, 8, 'bone'), disc(17, -2, 6.5, 'bone'), dot(2, -2, 5.4, INK), dot(17, -2, 4.2, INK)],
    plate('M2,8 L17,6 L26,17 L14,26Z', 'steel'),
    disc(20, 21, 7, 'red'),
    vents(17.5, 18, 3, 6, 3),
  ],
  eyeLights: [dot(2, -2, 4, '#ffb040'), dot(17, -2, 3, '#ffb040')],
};
