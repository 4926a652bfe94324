/** What all the modules' drawings share. Each is drawn around the origin, within 50 units of it. */
import type { Drawing } from '../drawing.ts';
import { inked, unfinished } from '../kit/finish.ts';
import { rivets } from '../kit/machinery.ts';
import { INK, LIGHT, type Material } from '../kit/materials.ts';
import { circle } from '../kit/paths.ts';
import { block, disc, dot, plate, platePair } from '../kit/plates.ts';
import { centredFrame, fill, type Markup, placed, radialFill, repeat, stroke } from '../kit/svg.ts';

const FRAME = centredFrame({ width: 120, height: 120 });

interface Hardware {
  body: Markup;
  /** The parts that shine. They go over the body, with a glow. */
  lights: Markup;
}

/** Inks each piece of hardware, over a halo in the colour of its school. */
export function onBench(glow: string, pieces: Record<string, Hardware>): Record<string, Drawing> {
  const halo = unfinished(
    FRAME,
    radialFill(circle(0, 0, 60), { 0: `${glow}70`, 55: `${glow}30`, 100: `${glow}00` }),
  );
  return Object.fromEntries(
    Object.entries(pieces).map(([key, { body, lights }]) => [
      key,
      {
        width: FRAME.width,
        height: FRAME.height,
        density: 2,
        paint: () => [halo.layer, inked(FRAME, 1.6, body, lights).layer],
      },
    ]),
  );
}

/** Copies of a part, turned evenly about the origin. */
export function around(count: number, ...parts: Markup[]): Markup {
  return repeat(count, (index) => placed({ degrees: (360 * index) / count }, parts));
}

/** Hardware that is drawn level and then tilted, lights and all. */
export function tilted(degrees: number, { body, lights }: Hardware): Hardware {
  return { body: placed({ degrees }, body), lights: placed({ degrees }, lights) };
}

/** A bolted stand, centred under the piece, whose top is at `y`. */
export function plinth(y: number, width: number, material: Material): Markup {
  const half = width / 2;
  return [
    plate(`M${5 - half},${y} H${half - 5} L${half},${y + 12} H${-half}Z`, material),
    rivets(9 - half, y + 6, 2, width - 18),
  ];
}

/** A dial with a needle, whose face is pale so that it reads at any size. */
export function gauge(x: number, y: number, radius: number): Markup {
  return [
    disc(x, y, radius, 'steel'),
    disc(x, y, radius * 0.76, 'ivory'),
    stroke(`M${x},${y} l${radius * 0.4},${radius * -0.45}`, '#b8202f', radius * 0.16),
    dot(x, y, radius * 0.14, INK),
  ];
}

/** A lamp with a white heart. */
export function bulb(x: number, y: number, radius: number, colour: string): Markup {
  return [dot(x, y, radius, colour), dot(x, y, radius * 0.5, LIGHT.white)];
}

/** A line of light with a white heart. */
export function filament(path: string, colour: string, width = 3.4): Markup {
  return [stroke(path, colour, width), stroke(path, LIGHT.white, width * 0.35)];
}

/** A flame that stands on (x, y), 30 units tall at a scale of 1. */
export function flame(x: number, y: number, scale: number, colour: string, degrees = 0): Markup {
  const tongue = 'M0,0 C-13,-2 -11,-14 -6,-20 L-4,-14 C-3,-22 0,-26 3,-30 C4,-20 17,-4 0,0Z';
  return placed(
    { x, y, scale, degrees },
    fill(tongue, colour),
    placed({ scale: 0.55 }, fill(tongue, '#fff3c4')),
  );
}

/** A missile that points right, with its tail at (x, y). */
export function missile(x: number, y: number, length: number, nose: Material): Markup {
  return placed(
    { x, y },
    platePair('M-3,-11 L6,-10 L13,-3 L0,-3Z', nose),
    block(0, -5.5, length - 14, 11, 'white'),
    plate(`M${length - 15},-5.5 Q${length - 5},-5 ${length},0 Q${length - 5},5 ${length - 15},5.5Z`, nose),
  );
}
