import { disc, plate, rounded } from '../kit/plates.ts';
import { stroke } from '../kit/svg.ts';
import { armouredArm, cuirass, leg } from './rig/body.ts';
import type { Uniform } from './rig/person.ts';

export const medic: Uniform = {
  stature: 0.97,
  leg: leg('white', 'mint'),
  torso: [
    rounded(-32, -19, 21, 28, 'mint'),
    stroke('M-28,-6 h10 M-23,-11 v10', '#fff', 3.4),
    plate('M-14,8 L12,8 L11,23 L-22,30Z', 'white'),
    cuirass('white', 'mint'),
  ],
  arm: armouredArm('white', 'mint'),
  headgear: [
    plate('M-19,-9 Q-17,-28 2,-28 Q21,-27 21,-9 Q2,-15 -19,-9Z', 'white'),
    stroke('M2,-20 h10 M7,-25 v10', '#1fb890', 3.4),
    disc(-13, 5, 5.5, 'mint'),
    stroke('M-11,9 Q-8,16 0,16', '#dfe1e6', 1.4),
  ],
  looks: [
    { skin: 'umber', hair: 'obsidian', style: 'bun', features: ['lashes'] },
    { skin: 'tan', hair: 'white', style: 'cropped', features: ['moustache'] },
    { skin: 'fair', hair: 'red', style: 'bob', features: ['lashes', 'freckles', 'lipstick'] },
  ],
};
