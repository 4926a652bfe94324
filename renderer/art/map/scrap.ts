import type { Drawing } from '../drawing.ts';
import { circle, polygon } from '../kit/paths.ts';
import { plate } from '../kit/plates.ts';
import { type Markup, stroke } from '../kit/svg.ts';
import { token } from './token.ts';

/** The money: a hex nut of radius 31. */
export const nut: Markup = [
  plate(`${polygon(6, 31)} ${circle(0, 0, 12)}`, 'gold'),
  stroke(circle(0, 0, 22), '#fff0a8', 1.4, 0.55),
  stroke(circle(0, 0, 13), '#6e4418', 3),
];

export const scrap: Drawing = token(nut);
