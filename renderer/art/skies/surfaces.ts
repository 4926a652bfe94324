import { type Rgb, smoothstep } from '../kit/raster.ts';
import type { Surface } from './planet.ts';

const SEA: Rgb = [0.03, 0.17, 0.42];
const CLOUD: Rgb = [0.75, 0.62, 0.5];

export const ocean: Surface = (light, daylight, clouds, u, v) => {
  const cover = smoothstep(0.48, 0.82, clouds(u + 0.7 * clouds(u * 2, v * 2, 2), v, 6));
  light.add(SEA, daylight).add(CLOUD, daylight * cover);
};
