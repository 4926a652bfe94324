/** Stock parts that every shipyard uses. */
import { rectangle } from './paths.ts';
import { block, dot, plate, seam } from './plates.ts';
import { seededRandom } from './random.ts';
import { fill, type Frame, type Markup, placed, repeat, stroke } from './svg.ts';

/** A row of slanted slots. */
export function vents(x: number, y: number, count: number, height: number, pitch = 4): Markup {
  return repeat(count, (slot) => stroke(`M${x + slot * pitch},${y} l-1.5,${height}`, '#090a16', 1.7, 0.85));
}

/** A scatter of small boxes, to show in the gaps between plates. */
export function innards({ x, y, width, height }: Frame, seed: number): Markup {
  const random = seededRandom(seed);
  return repeat(Math.round((width * height) / 70), () => {
    const [across, down] = [3 + random() * 11, 2 + random() * 4];
    const box = rectangle(x + random() * (width - across), y + random() * (height - down), across, down);
    return [fill(box, random() < 0.12 ? 'url(#gold)' : 'url(#steel)'), stroke(box, '#0a0c16', 0.5)];
  });
}

/** An engine bell whose throat is at (x, y), opening to the left. */
export function nozzle(x: number, y: number, width: number, length: number): Markup {
  const [throat, mouth] = [width * 0.36, width / 2];
  const bell = `M0,${-throat} Q${-length / 2},${-mouth} ${-length},${-mouth} V${mouth} Q${-length / 2},${mouth} 0,${throat}Z`;
  return placed(
    { x, y },
    plate(bell, 'steel'),
    block(-length - 1, -mouth - 1, 3.5, width + 2, 'dark'),
    seam(
      `M${-length * 0.35},${-width * 0.42} v${width * 0.84} M${-length * 0.6},${-width * 0.46} v${width * 0.92}`,
    ),
  );
}

/** A barrel whose breech is at (x, y), pointing right. */
export function gun(x: number, y: number, length: number, bore: number): Markup {
  return [
    block(x, y - bore / 2, length, bore, 'steel'),
    block(x, y - bore * 0.85, length * 0.42, bore * 1.7, 'dark'),
    block(x + length - 7, y - bore * 0.72, 8, bore * 1.44, 'steel'),
  ];
}

/** A round pipe, cable or strut along `path`. */
export function tube(path: string, width: number, colour = '#6b7799'): Markup {
  return [
    stroke(path, '#0d0b1c', width + 1.6),
    stroke(path, colour, width),
    placed({ y: width * 0.25 }, stroke(path, '#0d0b1c', width * 0.5, 0.4)),
    placed({ y: -width * 0.2 }, stroke(path, '#fff', width * 0.28, 0.35)),
  ];
}

/** A row of rivets, starting at (x, y) and stepping by (dx, dy). */
export function rivets(x: number, y: number, count: number, dx: number, dy = 0): Markup {
  return repeat(count, (rivet) =>
    placed(
      { x: x + rivet * dx, y: y + rivet * dy },
      dot(-0.3, 0.4, 1.2, '#120f26'),
      dot(0, 0, 0.8, '#e6d4cc'),
    ),
  );
}
