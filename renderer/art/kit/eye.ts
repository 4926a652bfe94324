import { LIGHT } from './materials.ts';
import { arc, circle } from './paths.ts';
import { fill, type Markup, placed, radialFill, repeat, stroke } from './svg.ts';

/** A ring of evenly spaced light strips around the origin. */
export function lightRing(radius: number, strips: number, colour: string, width: number): Markup {
  const pitch = 360 / strips;
  return repeat(strips, (strip) => stroke(arc(radius, strip * pitch, (strip + 0.72) * pitch), colour, width));
}

/** The slit-pupilled eye that marks The Guardian and its drones. */
export function guardianEye(x: number, y: number, radius: number): Markup {
  return placed(
    { x, y, scale: radius / 37 },
    radialFill(circle(0, 0, 37), { 0: '#fff', 25: '#ffe0a8', 55: '#ff5a48', 100: '#6a0a34' }),
    fill('M4,-29 Q17,0 4,29 Q-9,0 4,-29Z', '#22030f'),
    lightRing(43, 12, LIGHT.red, 1.5),
  );
}
