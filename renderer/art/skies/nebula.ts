import { seededClouds } from '../kit/random.ts';
import { bell, Exposure, paintRaster, type Raster, type Rgb, smoothstep } from '../kit/raster.ts';
import type { Point, Size } from '../picture.ts';

export interface Nebula {
  seed: number;
  /** The gas on the player's side, and on the enemy's. */
  friendly: Rgb;
  hostile: Rgb;
  sunlight: Rgb;
  /** The heights at which the band of gas meets the left and right edges. */
  band: readonly [left: number, right: number];
}

const DEEP_SPACE: Rgb = [0.014, 0.018, 0.055];
const HAZE: Rgb = [0, 0, 0.06];
const CLOUD_SIZE = 300;

/** Glowing gas behind lanes of dust, both drawn from noise that other noise has warped. */
export function paintNebula(size: Size, density: number, sun: Point, nebula: Nebula): Raster {
  const clouds = seededClouds(nebula.seed);
  const [left, right] = nebula.band;
  return paintRaster(size, density, (x, y) => {
    const u = x / CLOUD_SIZE;
    const v = y / CLOUD_SIZE;
    const warpU = clouds(u + 5, v, 3);
    const warpV = clouds(u, v + 9, 3);
    const gas = clouds(u + 0.9 * warpU, v + 0.9 * warpV, 7);
    const dust = clouds(u * 1.5 + 20 + 0.7 * warpV, v * 1.5 + 0.7 * warpU, 7);

    const band = bell(y - left - ((right - left) * x) / size.width + (warpU - 0.5) * 260, 210);
    const hostility = smoothstep(380, 950, x + (warpV - 0.5) * 600);
    const toSun = Math.sqrt((x - sun.x) ** 2 + (y - sun.y) ** 2);
    const sunshine = 1 / (1 + (toSun / 120) ** 2);
    const clearness = 1 - 0.8 * smoothstep(0.5, 0.7, dust) * smoothstep(20, 200, toSun);
    // The middle stays dark, because menus and intents are read against it.
    const calm = 1 - 0.6 * bell(x - size.width / 2, 220) * bell(y - size.height * 0.55, 200);
    const glow = smoothstep(0.22, 0.95, gas) ** 1.5 * (band * 1.3 + 0.1) * clearness * calm;
    const silverLining = bell(dust - 0.5, 0.05) * 0.2;

    return new Exposure()
      .add(DEEP_SPACE, 1)
      .add(HAZE, band * clearness)
      .add(nebula.friendly, glow * (1 - hostility))
      .add(nebula.hostile, glow * hostility)
      .add(nebula.sunlight, sunshine * (0.25 + gas * 0.7 + silverLining) * clearness)
      .develop();
  });
}
