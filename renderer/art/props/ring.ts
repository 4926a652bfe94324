import type { Cutout } from '../drawing.ts';
import { unfinished } from '../kit/finish.ts';
import { arc, circle } from '../kit/paths.ts';
import { centredFrame, fill, type Markup, placed, radialFill, repeat, squashed, stroke } from '../kit/svg.ts';
/** The shadow under a figure, with a rim whose shape tells the sides apart without colour. */
import { PALETTE } from '../palette.ts';
import type { Prop } from './parts/prop.ts';

const ROOM = centredFrame({ width: 56, height: 32 });

function marked(rim: Markup): Cutout {
  const shadow = radialFill(circle(0, 0, 21), { 0: '#05040cb0', 55: '#05040c80', 100: '#05040c00' });
  return unfinished(ROOM, squashed(0.5, shadow, rim));
}

const spikes = repeat(4, (spike) =>
  placed({ degrees: spike * 90 }, fill('M15,-6 L25,0 L15,6Z', PALETTE.enemy)),
);
const quarters = (radius: number, gap: number): string =>
  repeat(4, (quarter) => arc(radius, quarter * 90 + gap, quarter * 90 + 90 - gap)).join(' ');

export const ring: Prop = {
  shadow: marked([]),
  ally: marked(stroke(circle(0, 0, 17), PALETTE.ally, 2.2, 0.9)),
  enemy: marked([stroke(circle(0, 0, 16), PALETTE.enemy, 2, 0.9), spikes]),
  neutral: marked(stroke(quarters(17, 20), PALETTE.kinetic, 2.4, 0.9)),
  selected: marked([
    fill(circle(0, 0, 18), PALETTE.selection, 0.22),
    stroke(circle(0, 0, 18), PALETTE.selection, 2.6),
    stroke(quarters(24, 12), PALETTE.selection, 2.2),
  ]),
};
