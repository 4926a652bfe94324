/** Heads are about 38 units across, centred on the origin, and turned three-quarters to the right. */
import { INK, LIGHT, type Material } from '../../kit/materials.ts';
import { ellipse } from '../../kit/paths.ts';
import { disc, dot, plate } from '../../kit/plates.ts';
import { fill, type Markup, repeat, stroke } from '../../kit/svg.ts';

const LIPS = '#5a2028';

const HAIR_BEHIND = {
  cropped: () => [],
  bun: (hair) => [disc(-22, -9, 10, hair), plate('M-19,14 Q-24,-18 0,-20 L-6,18Z', hair)],
  ponytail: (hair) => plate('M-14,-10 Q-34,-16 -34,4 Q-33,16 -39,24 Q-20,22 -18,2Z', hair),
  braid: (hair) => repeat(4, (knot) => disc(-29 + knot * 3.6, 29 - knot * 7, 4.2 + knot * 0.7, hair)),
  bob: (hair) => plate('M-20,-10 Q-29,10 -23,23 L-4,21 L18,18 Q25,6 19,-10Z', hair),
  curls: (hair) => [
    disc(-22, -4, 9, hair),
    disc(-22, 8, 9, hair),
    disc(-14, 16, 7, hair),
    disc(18, 2, 6, hair),
  ],
} satisfies Record<string, (hair: Material) => Markup>;

const FEATURES = {
  beard: (hair) => [
    plate('M-11,5 Q-4,12 3,10 Q10,8 19,9 Q20,24 7,28 Q-10,24 -11,5Z', hair),
    stroke('M5,15 h8', LIPS, 1.8),
  ],
  moustache: (hair) => plate('M-2,17 Q1,8 9,10 Q17,8 19,16 Q13,13 9,13 Q3,13 -2,17Z', hair),
  stubble: () => fill('M-10,8 Q2,13 18,9 Q14,22 2,21 Q-7,18 -10,8Z', INK, 0.25),
  scar: () => stroke('M-3,6 l4,8 M-4,11 l5,-2', '#9c3c48', 1.3),
  freckles: () => [-2, 1.5, 5, 15].map((x, index) => dot(x, 8 + (index % 2) * 1.5, 0.8, '#a8623e')),
  lipstick: () => fill('M4,14 q4,-2 8,-.5 q-3,5.5 -8,.5Z', '#c2304e'),
  lashes: () => stroke('M-3,0 l3,1 M19,0 l-2.5,1', INK, 1.6),
} satisfies Record<string, (hair: Material) => Markup>;

/** What tells one person from another in the same uniform. */
export interface Look {
  skin: Material;
  hair: Material;
  style: keyof typeof HAIR_BEHIND;
  features: (keyof typeof FEATURES)[];
}

function eyes(awake: boolean): Markup {
  if (!awake) return stroke('M-1,3 q3,2.5 6,0 M11,3 q3,2.5 6,0', INK, 1.6);
  return [
    [2, 14].map((x) => [fill(ellipse(x, 3, 3.2, 3), '#fff'), dot(x + 0.8, 3, 2.1, INK)]),
    stroke('M-2,-2.6 l7,1.4 M11,-1.2 l6,-1.6', INK, 1.7),
  ];
}

export function bareHead({ skin, hair, style, features }: Look, awake: boolean): Markup {
  return [
    HAIR_BEHIND[style](hair),
    plate('M-15,-10 Q0,-22 17,-11 Q21,2 17,13 Q11,22 2,21 Q-13,17 -16,4Z', skin),
    stroke('M9,4 l2,5 h-3', '#7a3c34', 1.1, 0.7),
    stroke('M4,14 q4,1.6 8,-.4', LIPS, 1.4),
    features.map((feature) => FEATURES[feature](hair)),
    eyes(awake),
    plate('M-18,5 Q-23,-21 1,-21 Q19,-20 19,-7 L8,-10 Q0,-4 -7,-4 L-9,5Z', hair),
    disc(-12, 6, 3.6, skin),
  ];
}

/** The mask that pirates wear. */
export const SKULL_MASK: Markup = [
  disc(0, 0, 19, 'obsidian'),
  plate('M-6,-8 L19,-8 Q23,4 17,10 L16,20 L2,21 L0,12 Q-8,8 -6,-8Z', 'ivory'),
  fill('M-2,-2 l9,2 l-1,6 l-7,-1Z M12,0 l8,-2 l-1,7 l-6,1Z M9.5,7 l2,4 h-4Z', INK),
  stroke('M5,15 v5 M9,15 v5 M13,15 v5', INK, 1.2),
];

export const SKULL_EYES: Markup = [dot(3, 2, 1.7, LIGHT.red), dot(16, 2, 1.5, LIGHT.red)];
