/** The map's nodes. Each kind has its own outline, so that colour is never the only cue. */
import type { Drawing } from '../drawing.ts';
import { guardianEye } from '../kit/eye.ts';
import type { Material } from '../kit/materials.ts';
import { circle, polygon, rectangle } from '../kit/paths.ts';
import { dot, plate } from '../kit/plates.ts';
import { skull } from '../kit/skull.ts';
import { fill, type Markup, placed, radialFill, stroke } from '../kit/svg.ts';
import { nut } from './scrap.ts';
import { token } from './token.ts';

interface Badge {
  outline: string;
  rim: Material;
  /** The colour at the bottom of the well that the mark lies in. */
  well: string;
  mark: Markup;
}

function badge({ outline, rim, well, mark }: Badge): Drawing {
  const hollow = [radialFill(outline, { 0: well, 100: '#0b0d20' }), stroke(outline, '#04030c', 1.6, 0.8)];
  return token([plate(outline, rim), placed({ scale: 0.78 }, hollow), mark]);
}

const crossedSwords = [-45, 45].map((degrees) =>
  placed(
    { degrees },
    stroke('M0,-13 V6', '#22030f', 5.4),
    fill('M0,-17 L2.2,-13 V6 H-2.2 V-13Z', '#fff0ec'),
    stroke('M-4.6,7 H4.6 M0,7 v6', '#ffb0a0', 2.4),
  ),
);

const brokenHull = [
  placed(
    { x: -1, y: 2, degrees: -12 },
    fill('M-16,-9 L-9,-5 H0 L-3,-1 L1,1 L-2,6 H-9 L-16,10 L-13,0Z', '#f3dcc6'),
  ),
  placed(
    { x: 1, y: 1, degrees: 16 },
    fill(`M3,-6 Q12,-6 17,0 Q12,5 2,5 L5,1 L1,-2Z ${circle(9, -1, 1.8)}`, '#f3dcc6'),
  ),
];

const questionMark = [
  stroke('M-6,-5 C-6,-14 7,-14 6.5,-5 C6,-1 0,-1 0,4', '#e4f4ff', 3.6),
  dot(0, 11, 2.4, '#e4f4ff'),
];

export const badges: Record<string, Drawing> = {
  start: badge({
    outline: 'M-28,-23 H12 L31,0 L12,23 H-28 L-19,0Z',
    rim: 'white',
    well: '#14507a',
    mark: stroke('M-7,-8 L0,0 L-7,8 M4,-8 L11,0 L4,8', '#a8f0ff', 3.6),
  }),
  battle: badge({ outline: polygon(4, 32), rim: 'red', well: '#5a1028', mark: crossedSwords }),
  elite: badge({ outline: polygon(16, 33, 23), rim: 'orange', well: '#5e2414', mark: skull(0, 0, 22) }),
  derelict: badge({
    outline: 'M-26,-13 L-4,-28 L2,-20 L9,-26 L26,-13 V15 L0,29 L-26,15Z',
    rim: 'bone',
    well: '#3a2c4c',
    mark: brokenHull,
  }),
  event: badge({ outline: circle(0, 0, 27), rim: 'blue', well: '#1a3478', mark: questionMark }),
  shop: badge({
    outline: rectangle(-24, -24, 48, 48, 3),
    rim: 'gold',
    well: '#3e2a14',
    mark: placed({ scale: 0.46 }, nut),
  }),
  dock: badge({
    outline: 'M-25,-24 H25 V8 L0,30 L-25,8Z',
    rim: 'mint',
    well: '#10504c',
    mark: stroke('M-9,-2 h18 M0,-11 v18', '#c8ffe8', 5.4),
  }),
  boss: badge({
    outline: 'M0,32 L-22,16 L-29,-4 L-27,-30 L-13,-17 L0,-30 L13,-17 L27,-30 L29,-4 L22,16Z',
    rim: 'red',
    well: '#6a0a34',
    mark: guardianEye(0, 3, 12),
  }),
};
