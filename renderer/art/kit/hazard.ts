import { rectangle } from './paths.ts';
import { clipped, fill, type Markup, repeat, stroke } from './svg.ts';

/** Yellow and black warning stripes. They repeat every ten pixels, so strips can be laid end to end. */
export function hazardStripes(x: number, y: number, width: number, height: number): Markup {
  const outline = rectangle(x, y, width, height);
  const bars = repeat(
    Math.ceil((width + height) / 10) + 1,
    (bar) => `M${x + bar * 10 + 2},${y - 2} l${-height - 4},${height + 4}`,
  );
  return clipped(outline, fill(outline, '#d9a838'), stroke(bars.join(' '), '#1c1a26', 3.6));
}
