import { LIGHT } from '../../kit/materials.ts';
import { rectangle } from '../../kit/paths.ts';
import { fill, type Frame, type Markup, repeat } from '../../kit/svg.ts';

/** A row of lit panes, starting with `first`. */
export function windows(first: Frame, count: number, pitch: number, colour: string = LIGHT.window): Markup {
  const { x, y, width, height } = first;
  return repeat(count, (pane) => fill(rectangle(x + pane * pitch, y, width, height, 1.2), colour, 0.9));
}
