/** A hole in the floor that opens on space, with the air rushing into it. */
import { unfinished } from '../kit/finish.ts';
import { polar } from '../kit/paths.ts';
import { dot, plate } from '../kit/plates.ts';
import { centredFrame, fill, type Markup, placed, repeat, squashed, stroke } from '../kit/svg.ts';
import type { Prop } from './parts/prop.ts';

const FRAMES = 4;
const HOLE = 'M-15,-4 L-8,-7 L-6,-13 L3,-9 L11,-12 L11,-4 L16,2 L9,6 L7,12 L-1,8 L-11,11 L-10,3Z';

const tear: Markup = [
  placed({ scale: 1.3 }, plate(HOLE, 'steel')),
  fill(HOLE, '#03040e'),
  stroke(HOLE, '#bfe6ff', 0.9, 0.8),
  [dot(-4, -3, 0.7, '#fff'), dot(5, 2, 0.9, '#9fd0ff'), dot(-3, 5, 0.5, '#fff'), dot(6, -6, 0.5, '#fff')],
];

function draught(age: number): Markup {
  return repeat(11, (wisp) => {
    const inward = (age + wisp * 0.37) % 1;
    const [radius, degrees] = [27 - 17 * inward, wisp * 33 + inward * 30];
    const path = `M${polar(radius + 5, degrees - 10)} L${polar(radius - 4, degrees)}`;
    return stroke(path, '#d9f4ff', 1.1, 0.7 * Math.sin(Math.PI * inward));
  });
}

export const vent: Prop = Object.fromEntries(
  repeat(FRAMES, (frame) => [
    frame,
    unfinished(centredFrame({ width: 68, height: 60 }), tear, squashed(0.85, draught(frame / FRAMES))),
  ]),
);
