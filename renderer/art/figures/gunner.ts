import { LIGHT } from '../kit/materials.ts';
import { block, disc, plate, rounded } from '../kit/plates.ts';
import { faded, stroke } from '../kit/svg.ts';
import { armouredArm, cuirass, leg } from './rig/body.ts';
import type { Uniform } from './rig/person.ts';

export const gunner: Uniform = {
  stature: 1,
  leg: leg('steel', 'white'),
  torso: [block(-25, -32, 3, 16, 'steel'), rounded(-27, -18, 15, 27, 'steel'), cuirass('white', 'orange')],
  arm: armouredArm('white', 'orange'),
  headgear: [
    plate('M-20,10 Q-27,-21 -1,-25 Q20,-25 22,-8 L-5,-7 L-7,11 L-13,15Z', 'orange'),
    plate('M2,-25 L10,-24 Q16,-17 16,-8 L8,-8 Q8,-17 2,-25Z', 'white'),
    faded(0.62, plate('M-5,-7 L23,-8 L22,4 L13,7 L10,4 L6,7 L-5,6Z', 'glass')),
    disc(-13, 2, 7, 'white'),
    disc(-13, 2, 3, 'dark'),
  ],
  eyeLights: stroke('M-2,-5.5 h22', LIGHT.cyan, 1.1),
  looks: [
    { skin: 'fair', hair: 'rust', style: 'cropped', features: ['stubble', 'scar'] },
    { skin: 'tan', hair: 'obsidian', style: 'ponytail', features: ['lashes', 'lipstick'] },
    { skin: 'umber', hair: 'white', style: 'cropped', features: ['beard'] },
  ],
};
