import type { Drawing, Layer } from '../../drawing.ts';
import { inked } from '../../kit/finish.ts';
import { type Frame, placed } from '../../kit/svg.ts';
import type { Person } from './person.ts';

const CROP: Frame = { x: -33, y: -34, width: 62, height: 68 };

/** Head and shoulders, from the same parts as the figure. */
export function portraitOf({ torso, head, eyeLights }: Person): Drawing {
  const paint = (): Layer[] => [
    inked(CROP, 1.4, [placed({ x: -1, y: 44, scale: 1.45 }, torso), head(true)], eyeLights).layer,
  ];
  return { width: CROP.width, height: CROP.height, density: 3, paint };
}
