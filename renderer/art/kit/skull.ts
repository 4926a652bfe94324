import { INK } from './materials.ts';
import { bothSides } from './paths.ts';
import { plate } from './plates.ts';
import { fill, type Markup, placed, stroke } from './svg.ts';

/** The pirates' mark, `size` high. It is symmetrical, so it survives the ship being flipped. */
export function skull(x: number, y: number, size: number): Markup {
  const crossbones = bothSides('M-21,-15 L21,15');
  return placed(
    { x, y, scale: size / 32 },
    stroke(crossbones, INK, 6),
    stroke(crossbones, '#e6cdbc', 3.6),
    plate('M0,-16 Q14,-16 14,-3 Q14,5 8,8 L7,16 L-7,16 L-8,8 Q-14,5 -14,-3 Q-14,-16 0,-16Z', 'ivory'),
    fill('M-11,-6 L-2,-2 L-4,3 L-10,2Z M11,-6 L2,-2 L4,3 L10,2Z M0,3 L2.4,8 L-2.4,8Z', INK),
    stroke('M-3.5,11 v5 M0,11 v5 M3.5,11 v5', INK, 1.2),
  );
}
