import { PROPS } from '../../../shared/deck/plan/props.ts';
import type { Cutout } from '../drawing.ts';
import { ellipse } from '../kit/paths.ts';
import { block, disc, plate, rounded, seam } from '../kit/plates.ts';
import { fill, type Markup, placed } from '../kit/svg.ts';
import { cabinet, type Prop, standing } from './parts/prop.ts';

function bowl(x: number, y: number, stew: string): Markup {
  return [plate(ellipse(x, y, 7, 5), 'white'), fill(ellipse(x, y - 0.4, 4.2, 2.6), stew)];
}

function laid(...things: Markup[]): Cutout {
  return standing(PROPS.table, [
    [-33, 27].map((x) => block(x, 6, 6, 12, 'dark')),
    cabinet(74, 27, 6, 'rust', 11),
    seam('M-35,-13 h70 M-35,-4 h70'),
    things,
  ]);
}

const bottle: Markup = [block(1.5, -28, 3, 8, 'mint'), rounded(-1, -22, 8, 15, 'mint')];

const cards = [-20, 5, 30].map((degrees, index) =>
  placed({ x: -26 + index * 5, y: -12, degrees }, block(0, 0, 6, 9, 'ivory')),
);

export const table: Prop = {
  0: laid(bowl(-21, -7, '#b8461f'), bottle, bowl(21, -6, '#72836e')),
  1: laid(cards, disc(0, -4, 2.5, 'gold'), disc(4, -9, 2.5, 'gold'), placed({ x: 20, y: 2 }, bottle)),
};
