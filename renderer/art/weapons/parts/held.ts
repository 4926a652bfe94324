import type { Cutout } from '../../drawing.ts';
import { inked } from '../../kit/finish.ts';
import { block } from '../../kit/plates.ts';
import type { Frame, Markup } from '../../kit/svg.ts';
import type { Arm } from '../../picture.ts';

/**
 * Something in a right hand, in a figure's units. The shoulder is the origin, the hand grips at (23, 12), and a
 * barrel runs to the right along y = 4.
 */
export interface Held extends Omit<Arm, 'frame'> {
  body: Markup;
  lights?: Markup;
}

const REACH: Frame = { x: -12, y: -46, width: 112, height: 80 };

export function heldCutout({ body, lights }: Held): Cutout {
  return inked(REACH, 2, body, lights);
}

export const GRIP: Markup = block(19, 6, 8, 14, 'dark');
