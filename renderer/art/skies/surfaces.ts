import { bell, type Rgb, smoothstep } from '../kit/raster.ts';
import type { Surface } from './planet.ts';

const SEA: Rgb = [0.03, 0.17, 0.42];
const CLOUD: Rgb = [0.75, 0.62, 0.5];

export const ocean: Surface = (light, daylight, clouds, u, v) => {
  const cover = smoothstep(0.48, 0.82, clouds(u + 0.7 * clouds(u * 2, v * 2, 2), v, 6));
  light.add(SEA, daylight).add(CLOUD, daylight * cover);
};

const BASALT: Rgb = [0.34, 0.15, 0.1];
const LAVA: Rgb = [2.2, 0.42, 0.06];

/** Dark rock, whose cracks glow by night as well as by day. */
export const lava: Surface = (light, daylight, clouds, u, v) => {
  const crust = clouds(u * 2.4, v * 1.7, 6);
  const heat = smoothstep(0.42, 0.8, clouds(u * 0.9 + 11, v * 0.7, 2));
  const cracks = bell(crust - 0.5, 0.016) + 0.16 * bell(crust - 0.5, 0.08);
  light.add(BASALT, daylight * crust * 1.6).add(LAVA, cracks * heat * (0.16 + daylight * 0.7));
};

const DEEP_BAND: Rgb = [0.02, 0.3, 0.3];
const PALE_BAND: Rgb = [0.5, 0.62, 0.36];

export const gasGiant: Surface = (light, daylight, clouds, u, v) => {
  const latitude = u * 3.2 + v * 0.55 + 0.55 * clouds(u * 3, v * 2, 4);
  light.add(DEEP_BAND, daylight).add(PALE_BAND, daylight * smoothstep(0.35, 0.8, clouds(latitude, 3, 4)));
};
