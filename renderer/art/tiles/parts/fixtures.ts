/** What hangs on the face of a wall, which is 40 wide and 30 high. */
import { tube } from '../../kit/machinery.ts';
import { circle, rectangle } from '../../kit/paths.ts';
import { block, disc, dot, rounded } from '../../kit/plates.ts';
import { fill, type Markup, placed, repeat, stroke } from '../../kit/svg.ts';
import { patch } from './flooring.ts';

export const louvre = repeat(4, (slat) => patch(10, 5 + slat * 3, 20, 1.6, '#14122a'));

export const pipes = [12, 21].map((x) => [
  tube(`M${x},3 V25`, 4, '#a89cb8'),
  patch(x - 3.5, 9, 7, 2, '#171426'),
]);

export const porthole: Markup = [
  rounded(5, 4, 30, 17, 'steel'),
  fill(rectangle(8, 6.5, 24, 12, 3), '#0a1030'),
  [dot(13, 10, 0.8, '#fff'), dot(21, 15, 0.6, '#fff'), dot(27, 9, 0.9, '#9fd0ff')],
];

export function readout(colour: string): Markup {
  return [patch(10, 5, 20, 12, '#171426'), stroke('M13,8 h8 M13,11 h14 M13,14 h5', colour, 1.3)];
}

export const gauges = [12, 28].map((x) => [
  disc(x, 11, 6, 'steel'),
  dot(x, 11, 4, '#f0dcc8'),
  stroke(`M${x},11 l2,-3`, '#d92f48', 1.2),
]);

export const netting = stroke(
  'M6,4 l16,18 M14,4 l16,18 M22,4 l12,13 M34,4 L18,22 M26,4 L10,22 M18,4 L6,17',
  '#c9a878',
  1,
  0.8,
);

export const snapshots: Markup = [
  placed({ x: 8, y: 6, degrees: -8 }, block(0, 0, 10, 13, 'ivory'), patch(2, 2, 6, 7, '#3d86e0')),
  placed({ x: 23, y: 4, degrees: 10 }, block(0, 0, 11, 11, 'gold')),
];

export const pans: Markup = [
  stroke('M5,5 h30 M12,5 v6 M27,5 v6', '#c9cfe0', 1.6),
  disc(12, 15, 5.5, 'rust'),
  disc(27, 14, 4, 'white'),
];

export const mountedRifle: Markup = [
  block(5, 5, 30, 14, 'dark'),
  stroke('M9,11 h23', '#c9cfe0', 1.6),
  stroke('M9,13 l3,-2 h8', '#a8623e', 3.4),
];

export const tally = stroke(
  'M9,6 v9 M12,6 v9 M15,6 v9 M18,6 v9 M7,13 l13,-5 M26,7 v9 M29,6 v9',
  '#e6d2dc',
  1,
  0.7,
);

export const spanners = [13, 26].map((x) =>
  placed(
    { x, y: 12, degrees: 35 },
    stroke('M0,-2 V8', '#aab4d0', 2.4),
    stroke('M-2.5,-7 a3.2 3.2 0 1 0 5,0', '#aab4d0', 2.2),
  ),
);

export const shells = repeat(4, (round) => [
  block(8 + round * 6.5, 9, 5, 13, 'gold'),
  fill(`M${8 + round * 6.5},9 l2.5,-5 l2.5,5Z`, '#d92f48'),
]);

export const hose: Markup = [stroke(`${circle(20, 12, 7)} ${circle(20, 12, 4)} M27,12 v12`, '#f5822e', 2.2)];

export const arrow = fill('M9,8 h12 V4 l10,7 l-10,7 v-4 H9Z', '#e9f1ff', 0.65);
