import { disc, plate, rounded } from '../kit/plates.ts';
import { stroke } from '../kit/svg.ts';
import { armouredArm, cuirass, leg } from './rig/body.ts';
import type { Uniform } from './rig/person.ts';

export const engineer: Uniform = {
  stature: 1,
  leg: leg('rust', 'gold'),
  torso: [
    stroke('M-26,-22 L-34,-50', '#9aa6c4', 2.2),
    disc(-34, -51, 3, 'red'),
    rounded(-31, -22, 11, 32, 'orange'),
    rounded(-22, -18, 10, 28, 'steel'),
    cuirass('rust', 'gold'),
  ],
  arm: armouredArm('rust', 'gold'),
  headgear: [
    plate('M-22,-5 Q-22,-27 0,-27 Q19,-27 20,-10 L29,-6Z', 'gold'),
    stroke('M-19,-12 L18,-15', '#20253a', 4),
    [disc(3, -15, 6.5, 'steel'), disc(16, -15, 5.5, 'steel')],
    [disc(3, -15, 4.2, 'glass'), disc(16, -15, 3.4, 'glass')],
  ],
  looks: [
    { skin: 'fair', hair: 'orange', style: 'cropped', features: ['beard'] },
    { skin: 'umber', hair: 'dark', style: 'curls', features: ['lashes', 'lipstick'] },
    { skin: 'tan', hair: 'violet', style: 'bob', features: ['scar'] },
  ],
};
