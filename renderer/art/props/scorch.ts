import type { Cutout } from '../drawing.ts';
import { seededClouds } from '../kit/random.ts';
import { paintRaster, smoothstep } from '../kit/raster.ts';
import { centredFrame } from '../kit/svg.ts';
import type { Prop } from './parts/prop.ts';

const ROOM = centredFrame({ width: 88, height: 68 });

function soot(seed: number): Cutout {
  const clouds = seededClouds(seed);
  const layer = paintRaster(ROOM, 1, (column, row) => {
    const [x, y] = [(2 * column) / ROOM.width - 1, (2 * row) / ROOM.height - 1];
    const radius = Math.hypot(x, y);
    const streak = clouds((4 * x) / radius, (4 * y) / radius, 3);
    return [0.04, 0.02, 0.06, 0.8 * smoothstep(Math.min(1, 0.25 + streak), 0.1, radius)];
  });
  return { frame: ROOM, layer };
}

export function scorch(): Prop {
  return { 0: soot(1), 1: soot(2) };
}
