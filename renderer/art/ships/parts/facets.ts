import { plate } from '../../kit/plates.ts';
import { fill, type Markup, stroke } from '../../kit/svg.ts';

/** A cut gem or mirror: a face from each edge of `outline` to `peak`. Both are "x,y" pairs. */
export function faceted(outline: string, peak: string, tones: readonly string[]): Markup {
  const corners = outline.split(' ');
  const faces = corners.map((corner, index) => {
    const face = `M${corners.at(index - 1)} L${corner} L${peak}Z`;
    return [fill(face, tones[index % tones.length] ?? 'none', 0.86), stroke(face, '#fff', 0.7, 0.6)];
  });
  return [plate(`M${outline}Z`, 'glass'), faces];
}

/** A four-pointed sparkle, for the lights. */
export function glint(x: number, y: number, radius: number, colour = '#fff'): Markup {
  const pinch = `Q${x},${y}`;
  return fill(
    `M${x - radius},${y} ${pinch} ${x},${y - radius} ${pinch} ${x + radius},${y} ${pinch} ${x},${y + radius} ${pinch} ${x - radius},${y}Z`,
    colour,
  );
}
