import type { SkyDrawing } from '../drawing.ts';
import { rectangle } from '../kit/paths.ts';
import { seededRandom } from '../kit/random.ts';
import { paintRaster, type Raster, smoothstep } from '../kit/raster.ts';
import { fill, type Markup, repeat, svgDocument } from '../kit/svg.ts';
import type { Point, Size } from '../picture.ts';
import { type Nebula, paintNebula } from './nebula.ts';
import { paintPlanet, type Planet } from './planet.ts';

export const LAYOUT: Size = { width: 1280, height: 720 };
export const DENSITY = 2;
const CLOUD_DENSITY = 0.75;

/** A field of stars, and any lines to be drawn among them. */
export function stars(seed: number, ...overlay: Markup[]): string {
  const random = seededRandom(seed);
  const field = ['#ffffff', '#a9d4ff', '#ffd9b8'].map((colour) =>
    repeat(360, () => {
      const magnitude = random() ** 6;
      const size = 0.8 + magnitude * 1.7;
      const star = rectangle(random() * LAYOUT.width, random() * LAYOUT.height, size, size, size);
      return fill(star, colour, 0.15 + random() * 0.4 + magnitude * 0.45);
    }),
  );
  return svgDocument({ x: 0, y: 0, ...LAYOUT }, field, overlay);
}

/** Darkens the edges, where the HUD's text goes. */
export function vignette(): Raster {
  return paintRaster(LAYOUT, 0.25, (x, y) => {
    const darkness = 0.75 * smoothstep(260, 860, Math.hypot(x - 640, y - 330));
    return [0.01, 0.01, 0.05, darkness];
  });
}

export function sky({ sun, nebula, planet }: { sun: Point; nebula: Nebula; planet: Planet }): SkyDrawing {
  return {
    ...LAYOUT,
    density: DENSITY,
    sun,
    paint: () => [
      paintNebula(LAYOUT, CLOUD_DENSITY, sun, nebula),
      stars(nebula.seed),
      paintPlanet(LAYOUT, DENSITY, sun, planet),
      vignette(),
    ],
  };
}
