import { LIGHT } from '../kit/materials.ts';
import { disc, plate, rounded } from '../kit/plates.ts';
import { placed, stroke } from '../kit/svg.ts';
import { armouredArm, cuirass, leg } from './rig/body.ts';
import type { Uniform } from './rig/person.ts';

export const bulwark: Uniform = {
  stature: 1.1,
  leg: leg('dark', 'blue'),
  torso: [rounded(-28, -20, 17, 30, 'steel'), placed({ scale: 1.12 }, cuirass('steel', 'blue'))],
  arm: armouredArm('steel', 'blue'),
  offHand: placed(
    { x: -5, y: 2, scale: 0.92 },
    plate('M18,-18 L40,-26 L52,-17 L52,30 L38,43 L18,34Z', 'steel'),
    plate('M22,-15 L39,-22 L48,-15 L48,28 L37,38 L22,31Z', 'blue'),
    plate('M22,10 L35,19 L48,8 L48,17 L35,28 L22,19Z', 'white'),
    plate('M26,-11 L44,-13 L44,-6 L26,-4Z', 'glass'),
  ),
  headgear: [
    plate('M-12,-22 Q-6,-38 10,-32 L16,-16Z', 'white'),
    plate('M-21,13 Q-27,-22 0,-24 Q22,-24 23,-5 L10,-3 L-5,-6 L-5,10 L2,22 L-10,21Z', 'blue'),
    plate('M-6,-12 L22,-13 L24,-5 L10,-3 L-6,-6Z', 'steel'),
    plate('M-8,12 L4,19 L19,17 L17,24 L6,26 L-8,21Z', 'white'),
    disc(-13, 2, 6.5, 'steel'),
  ],
  eyeLights: stroke('M1,-8.5 h17', LIGHT.cyan, 2),
  looks: [
    { skin: 'umber', hair: 'dark', style: 'cropped', features: ['scar'] },
    { skin: 'fair', hair: 'gold', style: 'braid', features: ['lashes', 'freckles'] },
    { skin: 'tan', hair: 'obsidian', style: 'cropped', features: ['moustache'] },
  ],
};
