import { type Clouds, seededClouds } from '../kit/random.ts';
import { bell, CLEAR, Exposure, paintRaster, type Raster, type Rgb, smoothstep } from '../kit/raster.ts';
import type { Point, Size } from '../picture.ts';

/** Adds the ground's light at (u, v), where `daylight` falls from 1 at the sunlit edge to 0. */
export type Surface = (light: Exposure, daylight: number, clouds: Clouds, u: number, v: number) => void;

export interface Planet extends Point {
  radius: number;
  air: Rgb;
  /** How far the daylight reaches in from the edge. */
  twilight: number;
  surface: Surface;
}

const NIGHT: Rgb = [0.012, 0.018, 0.05];
const GLARE: Rgb = [1.4, 1.4, 1.1];
const AIR_HEIGHT = 110;

/** A planet with the sun behind it: a dark disc, and a bright edge on the side nearest the sun. */
export function paintPlanet(size: Size, density: number, sun: Point, planet: Planet): Raster {
  const { radius, air, twilight, surface } = planet;
  const clouds = seededClouds(radius);
  const toSun = Math.hypot(sun.x - planet.x, sun.y - planet.y);
  const [sunX, sunY] = [(sun.x - planet.x) / toSun, (sun.y - planet.y) / toSun];
  const litArc = Math.min(1.1, 500 / radius);

  return paintRaster(size, density, (x, y) => {
    const dx = (x - planet.x) / radius;
    const dy = (y - planet.y) / radius;
    const fromCentre = Math.sqrt(dx * dx + dy * dy);
    const altitude = (fromCentre - 1) * radius;
    if (altitude > AIR_HEIGHT) return CLEAR;

    const across = dy * sunX - dx * sunY;
    const sunshine = 0.14 + bell(Math.atan2(across, dx * sunX + dy * sunY), litArc);
    const edge = Math.exp(-Math.abs(altitude) / 2.5) * sunshine;
    const light = new Exposure().add(GLARE, edge);
    if (altitude > 0) {
      const thickness = Math.exp(-altitude / 4) * 0.65 + Math.exp(-altitude / 22) * 0.35;
      const opacity = thickness * Math.min(1, sunshine) + smoothstep(1, 0, altitude);
      return light.add(air, 1.8).develop(opacity);
    }

    const towardsViewer = Math.sqrt(1 - fromCentre * fromCentre);
    const daylight = Math.exp(altitude / twilight) * sunshine;
    surface(light, daylight, clouds, (across * radius) / 128, (towardsViewer * radius) / 77);
    return light
      .add(NIGHT, 1)
      .add(air, Math.exp(altitude / 13) * sunshine)
      .develop();
  });
}
