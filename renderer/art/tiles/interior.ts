import { TILE, WALL_FACE } from '../deck/metrics.ts';
import type { Cutout } from '../drawing.ts';
import { unfinished } from '../kit/finish.ts';
import { framesOf } from '../kit/frames.ts';
import { hazardStripes } from '../kit/hazard.ts';
import { INK, LIGHT } from '../kit/materials.ts';
import { circle, ellipse, rectangle } from '../kit/paths.ts';
import { seededClouds } from '../kit/random.ts';
import { paintRaster, smoothstep } from '../kit/raster.ts';
import { centredFrame, faded, type Frame, radialFill, repeat, stroke, verticalFill } from '../kit/svg.ts';
/** The pieces of a deck's inside. Floors and walls are drawn from their top left corner. */
import type { Size } from '../picture.ts';
import { louvre, pipes, readout } from './parts/fixtures.ts';
import { patch } from './parts/flooring.ts';
import { DECOR, type Decor } from './rooms.ts';

const FLOOR: Frame = { x: 0, y: 0, width: TILE, height: TILE };
const FACE: Frame = { ...FLOOR, height: WALL_FACE };
const FLOOR_VARIANTS = 6;

function floors({ floor, pattern }: Decor): Cutout[] {
  return repeat(FLOOR_VARIANTS, (variant) =>
    unfinished(
      FLOOR,
      patch(0, 0, TILE, TILE, floor),
      patch(0, 0, TILE, TILE, '#0a0a1e', (variant % 4) * 0.035),
      pattern(variant),
    ),
  );
}

function faces({ trim, fixture }: Decor): Cutout[] {
  const wall = [
    verticalFill(rectangle(0, 0, TILE, WALL_FACE), { 0: '#3a3054', 18: '#766898', 100: '#383052' }),
    patch(0, 19, TILE, 4, trim),
    patch(0, 26, TILE, 4, '#0c0a18'),
    patch(0, 0, 1.5, WALL_FACE, INK, 0.5),
    patch(1.5, 0, 1, WALL_FACE, '#fff', 0.13),
  ];
  return [[], [], fixture, fixture, louvre, pipes, readout(LIGHT.cyan)].map((fitted) =>
    unfinished(FACE, wall, fitted),
  );
}

function blot(size: Size, path: string, colours: Record<number, string>): Cutout {
  return unfinished(centredFrame(size), radialFill(path, colours));
}

function stain(seed: number): Cutout {
  const frame = centredFrame({ width: 120, height: 100 });
  const clouds = seededClouds(seed);
  const layer = paintRaster(frame, 1, (x, y) => {
    const edge = smoothstep(1, 0.4, Math.hypot(x / 60 - 1, y / 50 - 1));
    return [0.06, 0.04, 0.09, 0.26 * edge * smoothstep(0.3, 0.8, clouds(x / 26, y / 26, 5))];
  });
  return { frame, layer };
}

export function interiorTiles(): Record<string, Cutout> {
  const ofRooms = Object.entries(DECOR).map(([kind, decor]) =>
    framesOf({
      [`floor-${kind}`]: floors(decor),
      [`face-${kind}`]: faces(decor),
      marking: { [kind]: unfinished(centredFrame({ width: 172, height: 172 }), decor.marking) },
    }),
  );
  return {
    ...Object.fromEntries(ofRooms.flatMap((frames) => Object.entries(frames))),
    ...framesOf({ stain: [1, 2, 3].map(stain) }),
    sill: unfinished(centredFrame(FLOOR), faded(0.55, hazardStripes(-20, -4, TILE, 8))),
    shadow: blot({ width: 64, height: 64 }, circle(0, 0, 31), {
      0: '#05040cc0',
      55: '#05040c90',
      100: '#05040c00',
    }),
    lamp: unfinished(
      centredFrame({ width: 72, height: 36 }),
      radialFill(ellipse(0, 0, 35, 17), { 0: '#fff0d0b0', 40: '#ffe2a040', 100: '#ffe2a000' }),
      stroke('M-9,0 h18', '#fff', 3),
    ),
  };
}
