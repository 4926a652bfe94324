import { seededClouds } from '../kit/random.ts';
import { paintRaster, type Raster, smoothstep } from '../kit/raster.ts';
import { type Frame, repeat } from '../kit/svg.ts';
import type { Prop } from './parts/prop.ts';

const FRAMES = 8;
const ROOM: Frame = { x: -29, y: -48, width: 58, height: 68 };

/** Rising noise cut by a teardrop, white at the root and magenta at the tips. `age` loops from 0 to 1. */
function flames(age: number): Raster {
  const clouds = seededClouds(3);
  const rising = (x: number, y: number, time: number): number => clouds(x / 4.5, y / 9 + time * 4, 3) - 0.5;
  return paintRaster(ROOM, 3, (x, y) => {
    const up = 1 - y / ROOM.height;
    const across = (2 * x) / ROOM.width - 1;
    // Two moments a loop apart are blended, so that the last frame leads into the first.
    const flicker = (rising(x, y, age) * (1 - age) + rising(x, y, age - 1) * age) / Math.hypot(age, 1 - age);
    const body = 1.05 - across ** 2 * (0.6 + up * 1.8) - up * 1.1 + flicker * 1.7;
    const heat =
      body *
      smoothstep(0, 0.14 + 0.2 * across ** 2, up) *
      smoothstep(1, 0.8, up) *
      smoothstep(1, 0.75, Math.abs(across));
    return [
      1,
      0.2 + 0.76 * smoothstep(0.1, 0.85, heat),
      0.5 - 0.4 * smoothstep(0, 0.3, heat) + 0.66 * smoothstep(0.55, 1, heat),
      0.96 * smoothstep(0, 0.2, heat),
    ];
  });
}

export function fire(): Prop {
  return Object.fromEntries(
    repeat(FRAMES, (frame) => [frame, { frame: ROOM, layer: flames(frame / FRAMES) }]),
  );
}
