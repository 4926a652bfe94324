import { seededClouds } from '../kit/random.ts';
import { CLEAR, Exposure, paintRaster, type Raster, type Rgb, type Rgba, smoothstep } from '../kit/raster.ts';
import type { Point, Size } from '../picture.ts';

export interface Globe extends Point {
  radius: number;
  colour: Rgb;
}

const NIGHT: Rgb = [0.015, 0.02, 0.06];
/** How far the air reaches, in radii. */
const REACH = 1.2;

/** Whole banded planets, far off and lit from the side by the sun. */
export function paintGlobes(size: Size, density: number, sun: Point, globes: readonly Globe[]): Raster {
  const clouds = seededClouds(globes.length);

  function shade({ x, y, radius, colour }: Globe, dx: number, dy: number): Rgba {
    const fromCentre = Math.hypot(dx, dy);
    const sunward = (dx * (sun.x - x) + dy * (sun.y - y)) / Math.hypot(sun.x - x, sun.y - y);
    const litSide = smoothstep(-0.7, 1, sunward);
    if (fromCentre > 1) {
      const air = Math.exp((1 - fromCentre) * 24) * litSide * 0.65;
      return new Exposure().add(colour, 1.6).develop(air);
    }
    const towardsViewer = Math.sqrt(1 - fromCentre * fromCentre);
    const latitude = ((dy + dx * 0.3) * 6) / (towardsViewer * 0.4 + 0.7) + clouds(dx * 3, dy * 3, 3) * 1.5;
    const bands = 0.35 + clouds(dx * 1.3 + radius, latitude, 4);
    const daylight = Math.max(0, sunward * 0.85 + towardsViewer * 0.25);
    return new Exposure()
      .add(NIGHT, 1)
      .add(colour, daylight * bands * bands * 1.2 + (1 - towardsViewer) ** 4 * litSide)
      .develop();
  }

  return paintRaster(size, density, (x, y) => {
    for (const globe of globes) {
      const dx = (x - globe.x) / globe.radius;
      const dy = (y - globe.y) / globe.radius;
      if (dx * dx + dy * dy < REACH * REACH) return shade(globe, dx, dy);
    }
    return CLEAR;
  });
}
