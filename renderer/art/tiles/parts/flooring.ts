/** Patterns to lay over a floor tile's colour. Each takes a number from 0 to 5 that varies it. */
import { TILE } from '../../deck/metrics.ts';
import { INK } from '../../kit/materials.ts';
import { rectangle } from '../../kit/paths.ts';
import { dot } from '../../kit/plates.ts';
import { fill, type Markup, repeat, stroke } from '../../kit/svg.ts';

export type Flooring = (variant: number) => Markup;

export function patch(
  x: number,
  y: number,
  width: number,
  height: number,
  colour: string,
  opacity = 1,
): Markup {
  return fill(rectangle(x, y, width, height), colour, opacity);
}

function panel(x: number, y: number, width: number, height: number): Markup {
  return [
    patch(x, y + 1, width, 1, '#fff', 0.11),
    patch(x, y, width, 1, INK, 0.45),
    patch(x, y, 1, height, INK, 0.45),
  ];
}

const EDGES = panel(0, 0, TILE, TILE);
const BOLTS = [5, 36].map((x) => [5, 36].map((y) => dot(x, y, 0.9, '#0006')));
const GRILLE = [
  patch(5, 5, 31, 31, INK, 0.22),
  repeat(7, (slot) => patch(7, 7.5 + slot * 4, 27, 2, INK, 0.5)),
];

function grid(count: number, draw: (column: number, row: number) => Markup): Markup {
  return repeat(count, (column) => repeat(count, (row) => draw(column, row)));
}

export const plates: Flooring = (variant) => [
  EDGES,
  BOLTS,
  variant === 0 ? stroke('M9,27 l12,-5 M15,29 l9,-3', '#fff', 0.7, 0.14) : [],
];

export const grates: Flooring = (variant) => [EDGES, variant < 3 ? GRILLE : BOLTS];

export const treads: Flooring = () => [
  EDGES,
  grid(4, (column, row) =>
    stroke(
      `M${5 + column * 9},${7 + row * 9} ${(column + row) % 2 ? 'm0,2 l4,-4' : 'm0,-2 l4,4'}`,
      '#fff',
      1.3,
      0.13,
    ),
  ),
];

export const boards: Flooring = (variant) =>
  repeat(4, (board) => [
    patch(0, board * 10, TILE, 1, INK, 0.4),
    patch((variant * 11 + board * 17) % 39, board * 10, 1, 10, INK, 0.35),
    patch(0, board * 10, TILE, 10, INK, (board % 3) * 0.05),
  ]);

export const chequers: Flooring = () =>
  grid(2, (column, row) => [
    patch(column * 20, row * 20, 20, 20, INK, column === row ? 0.2 : 0),
    panel(column * 20, row * 20, 20, 20),
  ]);

export const flagstones: Flooring = () => [
  panel(0, 0, TILE, 20),
  patch(0, 20, TILE, 1, INK, 0.45),
  panel(20, 20, 20, 20),
];

export const octagons: Flooring = () => [
  EDGES,
  fill('M0,0 h7 L0,7Z M40,0 h-7 L40,7Z M0,40 h7 L0,33Z M40,40 h-7 L40,33Z', INK, 0.35),
];

export const studs: Flooring = () => [
  EDGES,
  grid(3, (column, row) => [
    dot(9 + column * 11.5, 10 + row * 11.5, 2.2, '#0003'),
    dot(9 + column * 11.5, 9 + row * 11.5, 2, '#fff2'),
  ]),
];

export const ribs: Flooring = () => [
  EDGES,
  repeat(4, (rib) => [patch(6 + rib * 9, 4, 2, 33, INK, 0.22), patch(8 + rib * 9, 4, 1, 33, '#fff', 0.1)]),
];

export const mesh: Flooring = () => [
  EDGES,
  stroke('M0,20 L20,0 L40,20 L20,40Z M0,0 L40,40 M40,0 L0,40', INK, 0.9, 0.25),
];

export const slabs: Flooring = () => [
  patch(0, 0, TILE, 1, INK, 0.25),
  patch(0, 0, 1, TILE, INK, 0.25),
  stroke('M0,3 V0 H3 M37,0 h3 v3 M0,37 v3 h3 M37,40 h3 v-3', '#fff', 2, 0.18),
];
