/** Odds and ends that turn up in more than one event's picture. */
import { INK, LIGHT, type Material } from '../../kit/materials.ts';
import { circle, ellipse, polar, rectangle } from '../../kit/paths.ts';
import { block, plate } from '../../kit/plates.ts';
import { seededRandom } from '../../kit/random.ts';
import {
  clipped,
  fill,
  type Frame,
  type Markup,
  placed,
  type Placement,
  radialFill,
  repeat,
  stroke,
} from '../../kit/svg.ts';
import { flame } from '../../modules/bench.ts';
import { PALETTE } from '../../palette.ts';
import type { Point } from '../../picture.ts';
import { chain as links, girder as truss } from '../../ships/parts/rigging.ts';
import { windows as panes } from '../../ships/parts/windows.ts';
import type { Subject } from './tableau.ts';

/** A cratered boulder. */
export function rock(x: number, y: number, radius: number, material: Material = 'bone'): Markup {
  const random = seededRandom(Math.round(Math.abs(x * 7 + y * 13) + radius));
  const corners = repeat(10, (corner) =>
    polar(radius * (0.78 + random() * 0.26), corner * 36 + random() * 16),
  );
  const craters = repeat(Math.ceil(radius / 7), () => {
    const size = radius * (0.07 + random() * 0.1);
    const crater = ellipse((random() - 0.5) * radius, (random() - 0.5) * radius, size * 1.3, size);
    return [placed({ y: 1 }, fill(crater, '#fff', 0.25)), fill(crater, '#291e3c', 0.7)];
  });
  const facet = fill(`M${corners.slice(0, 6).join(' L')} L0,${radius * 0.4}Z`, INK, 0.28);
  return placed({ x, y }, plate(`M${corners.join(' L')}Z`, material), facet, craters);
}

/** Strews `count` things over a frame, each turned and sized at random. */
export function strewn(count: number, area: Frame, make: (index: number) => Markup): Markup {
  const random = seededRandom(count + area.width);
  return repeat(count, (index) =>
    placed(
      {
        x: area.x + random() * area.width,
        y: area.y + random() * area.height,
        degrees: random() * 360,
        scale: 0.6 + random() * 0.6,
      },
      make(index),
    ),
  );
}

export const COIN: Markup = [
  fill(ellipse(0, 1.6, 7, 5), '#7a4a1c'),
  fill(ellipse(0, 0, 7, 5), 'url(#gold)'),
  stroke(ellipse(0, 0, 4.2, 2.8), '#a86c22', 0.8),
];

export function shard(material: Material): Markup {
  return plate('M-9,-4 L3,-8 L10,1 L2,3 L-3,8Z', material);
}

/** Links from one point to another. */
export function chain(from: Point, to: Point, colour = '#9aa6c4', size = 1): Markup {
  return links([from.x, from.y], [to.x, to.y], 7 * size, colour);
}

/** A row of lit windows. */
export function windows(
  x: number,
  y: number,
  count: number,
  pitch = 9,
  colour: string = LIGHT.window,
): Markup {
  return panes({ x, y, width: pitch * 0.45, height: 3.4 }, count, pitch, colour);
}

/** The outline of a pointed arch that stands on (x, y). */
export function arch(x: number, y: number, width: number, height: number): string {
  const [half, spring, top] = [width / 2, y - height + width * 0.8, y - height];
  return `M${x - half},${y} V${spring} Q${x - half},${top + width * 0.25} ${x},${top} Q${x + half},${top + width * 0.25} ${x + half},${spring} V${y}Z`;
}

/** A shaft of light that points right, and fades with distance. */
export function shaft(placement: Placement, length: number, spread: number, colour: string): Markup {
  const cone = `M0,-4 L${length},${-spread} V${spread} L0,4Z`;
  return placed(
    placement,
    clipped(
      cone,
      radialFill(circle(0, 0, length), { 0: `${colour}f0`, 55: `${colour}70`, 100: `${colour}00` }),
    ),
  );
}

/** A lit candle that stands on (x, y). */
export function taper(x: number, y: number, height: number): Subject {
  return {
    body: [block(x - 4, y - height, 8, height, 'ivory'), block(x - 7, y - 2, 14, 4, 'gold')],
    lights: flame(x, y - height - 1, 0.5, PALETTE.plasma),
  };
}

/** A slack line of pennants, from the origin rightwards. */
export function bunting(placement: Placement, length: number): Markup {
  const colours = ['#ff5468', '#fff6e6', '#ffd166', '#4fd8ff'];
  const count = Math.floor(length / 14);
  const pennants = repeat(count, (flag) => {
    const along = (flag + 0.5) / count;
    return placed(
      { x: along * length, y: 60 * along * (1 - along) },
      fill('M-5,0 H5 L0,12Z', colours[flag % colours.length] ?? INK),
    );
  });
  return placed(placement, stroke(`M0,0 Q${length / 2},30 ${length},0`, '#e6d4cc', 1.2), pennants);
}

/** A wooden crate, centred on the origin. */
export function crate(placement: Placement, material: Material = 'tan'): Markup {
  return placed(
    placement,
    block(-16, -14, 32, 28, material),
    stroke(`${rectangle(-12, -10, 24, 20)} M-12,10 L12,-10`, INK, 2, 0.5),
  );
}

/** A lattice girder, from the origin rightwards. */
export function girder(placement: Placement, length: number, colour: string): Markup {
  return placed(placement, truss([0, 0], [length, 0], 16, colour));
}
