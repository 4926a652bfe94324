import { block, plate } from '../kit/plates.ts';
import { stroke } from '../kit/svg.ts';
import { leg, sleeve, tunic } from './rig/body.ts';
import { bareHead, type Look } from './rig/faces.ts';
import type { Person } from './rig/person.ts';

const LOOK: Look = { skin: 'tan', hair: 'rust', style: 'cropped', features: ['stubble'] };

export const captive: Person = {
  stature: 0.92,
  leg: leg('ivory', 'bone'),
  torso: [
    tunic('ivory'),
    stroke('M-13,-7 h27 M-13,2 h27 M-11,11 h23', '#f5822e', 4),
    block(-11, -20, 23, 7, 'steel'),
  ],
  arm: [sleeve('ivory', 'tan'), block(13, 6, 5, 12, 'steel')],
  head: (awake) => [
    plate('M-16,-12 L-23,-22 L-10,-20 L-8,-30 L1,-22 L11,-28 L12,-16Z', 'rust'),
    bareHead(LOOK, awake),
    plate('M-19,-8 L17,-16 L19,-10 L-19,-2Z', 'white'),
  ],
};
