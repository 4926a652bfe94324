import { INK } from '../kit/materials.ts';
import { block, disc, plate, rounded } from '../kit/plates.ts';
import { fill, type Markup, placed, repeat, stroke } from '../kit/svg.ts';
import { armouredArm, leg } from './rig/body.ts';
import { SKULL_EYES, SKULL_MASK } from './rig/faces.ts';
import type { Person } from './rig/person.ts';

const shell = (x: number): Markup => [
  block(x, -40, 9, 28, 'olive'),
  plate(`M${x},-39 Q${x},-49 ${x + 4.5},-54 Q${x + 9},-49 ${x + 9},-39Z`, 'red'),
];

export const grenadier: Person = {
  stature: 1.03,
  leg: leg('red', 'obsidian'),
  torso: [
    placed({ degrees: -12 }, shell(-36), shell(-26)),
    rounded(-40, -18, 26, 30, 'obsidian'),
    plate('M-16,-17 Q2,-23 16,-15 Q28,6 14,20 L-14,20 Q-24,2 -16,-17Z', 'red'),
    stroke('M-14,14 L19,4', INK, 6),
    repeat(4, (bomb) => disc(-8 + bomb * 8.4, 14 - bomb * 2.4, 4.6, 'gold')),
  ],
  arm: armouredArm('red', 'olive'),
  head: () => [
    SKULL_MASK,
    plate('M-20,-7 Q-19,-27 1,-27 Q20,-27 21,-7Z', 'olive'),
    plate('M-29,-1 L-21,-10 L22,-11 L30,-3 Q0,-6 -29,-1Z', 'olive'),
    fill('M-18,-16 H19 l1,5 H-20Z', '#d92f48'),
  ],
  eyeLights: SKULL_EYES,
};
