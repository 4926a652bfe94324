import type { Drawing } from '../drawing.ts';
import { element, stroke, svgDocument } from '../kit/svg.ts';

const SIZE = { width: 256, height: 64 };
const TRUNK =
  'M2,32 L20,27 L31,38 L52,20 L60,31 L78,26 L95,46 L108,30 L121,35 L140,16 L151,34 L168,29 L186,44 L199,26 L216,36 L232,27 L254,32';
const FORKS = 'M52,20 L70,12 L84,17 M95,46 L116,51 L128,45 M151,34 L158,48 L172,53 M199,26 L212,14 L228,16';

/** A lightning arc from the middle of the left edge to the middle of the right. */
export function bolt(colour: string): Drawing {
  const halo = [
    element(
      'filter',
      { id: 'halo', y: '-50%', height: '200%' },
      element('feGaussianBlur', { stdDeviation: 4 }),
    ),
    element('g', { filter: 'url(#halo)' }, stroke(TRUNK, colour, 8, 0.8), stroke(FORKS, colour, 3, 0.7)),
  ];
  const core = [stroke(FORKS, colour, 1.4), stroke(TRUNK, colour, 4), stroke(TRUNK, '#fff', 1.8)];
  return { ...SIZE, density: 1, paint: () => [svgDocument({ x: 0, y: 0, ...SIZE }, halo, core)] };
}
