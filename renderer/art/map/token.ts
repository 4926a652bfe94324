import type { Drawing } from '../drawing.ts';
import { inked } from '../kit/finish.ts';
import { centredFrame, type Markup, placed } from '../kit/svg.ts';

const FRAME = centredFrame({ width: 56, height: 56 });
const SCALE = 0.8;

/** A small inked picture, from parts drawn within 32 units of the origin. */
export function token(body: Markup, lights?: Markup): Drawing {
  const fitted = (parts: Markup): Markup => placed({ scale: SCALE }, parts);
  return {
    width: FRAME.width,
    height: FRAME.height,
    density: 3,
    paint: () => [inked(FRAME, 1, fitted(body), lights && fitted(lights)).layer],
  };
}
