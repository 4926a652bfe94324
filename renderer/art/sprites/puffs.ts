import type { Drawing } from '../drawing.ts';
import { seededClouds } from '../kit/random.ts';
import { Exposure, paintRaster, type Rgba, smoothstep } from '../kit/raster.ts';

/** A ragged ball of cloud. `thickness` falls from about 1 in the middle to 0, and `billow` is its texture. */
function puff(diameter: number, seed: number, shade: (thickness: number, billow: number) => Rgba): Drawing {
  const size = { width: diameter, height: diameter };
  const clouds = seededClouds(seed);
  const paint: Drawing['paint'] = () => [
    paintRaster(size, 1, (column, row) => {
      const [x, y] = [(2 * column) / diameter - 1, (2 * row) / diameter - 1];
      const radius = Math.hypot(x, y);
      const billow = clouds(x * 3.2 + clouds(x * 3, y * 3 + 7, 2), y * 3.2 + clouds(x * 3 + 7, y * 3, 2), 5);
      const thickness = Math.max(0, 0.9 - radius + (billow - 0.5) * 0.7) * smoothstep(1, 0.8, radius);
      return shade(thickness, billow);
    }),
  ];
  return { ...size, density: 1, paint };
}

export const fireball = puff(256, 5, (thickness, billow) => {
  const heat = thickness * (0.5 + billow);
  return new Exposure()
    .add([6, 0.7, 0.25], heat)
    .add([4, 4.5, 0.4], heat ** 2)
    .add([0, 2, 4], heat ** 4)
    .develop(smoothstep(0.04, 0.3, thickness));
});

export const smoke = puff(128, 9, (thickness, billow) =>
  new Exposure().add([0.42, 0.4, 0.54], billow).develop(0.85 * smoothstep(0, 0.65, thickness)),
);
