import type { SkyDrawing } from '../drawing.ts';
import { rectangle } from '../kit/paths.ts';
import { seededRandom } from '../kit/random.ts';
import { paintRaster, type Raster, smoothstep } from '../kit/raster.ts';
import { fill, repeat, svgDocument } from '../kit/svg.ts';
import type { Point, Size } from '../picture.ts';
import { type Nebula, paintNebula } from './nebula.ts';
import { paintPlanet, type Planet } from './planet.ts';

const LAYOUT: Size = { width: 1280, height: 720 };
const DENSITY = 2;

function stars(seed: number): string {
  const random = seededRandom(seed);
  const field = ['#ffffff', '#a9d4ff', '#ffd9b8'].map((colour) =>
    repeat(360, () => {
      const magnitude = random() ** 6;
      const size = 0.8 + magnitude * 1.7;
      const star = rectangle(random() * LAYOUT.width, random() * LAYOUT.height, size, size, size);
      return fill(star, colour, 0.15 + random() * 0.4 + magnitude * 0.45);
    }),
  );
  return svgDocument({ x: 0, y: 0, ...LAYOUT }, field);
}

/** Darkens the edges, where the HUD's text goes. */
function vignette(): Raster {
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
      paintNebula(LAYOUT, sun, nebula),
      stars(nebula.seed),
      paintPlanet(LAYOUT, DENSITY, sun, planet),
      vignette(),
    ],
  };
}
