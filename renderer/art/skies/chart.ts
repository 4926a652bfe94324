import type { SkyDrawing } from '../drawing.ts';
import { circle } from '../kit/paths.ts';
import type { Rgb } from '../kit/raster.ts';
import { type Markup, repeat, stroke } from '../kit/svg.ts';
import type { Point } from '../picture.ts';
import { type Globe, paintGlobes } from './globe.ts';
import { type Nebula, paintNebula } from './nebula.ts';
import { DENSITY, LAYOUT, stars, vignette } from './sky.ts';

/** The light comes from the far end of the sector, where the boss waits. */
const SUN: Point = { x: 1166, y: 372 };
const GRID_PITCH = 80;
const GRID_COLOUR = '#8fb4ff';
/** Clouds this dim show no finer detail. */
const CLOUD_DENSITY = 0.5;

const crosses = repeat(16, (column) =>
  repeat(8, (row) => `M${(column + 0.5) * GRID_PITCH - 2.5},${(row + 1) * GRID_PITCH} h5 m-2.5,-2.5 v5`),
);

const graticule: Markup = [
  repeat(7, (ring) => stroke(circle(SUN.x, SUN.y, 150 + ring * 170), GRID_COLOUR, 1, 0.08)),
  stroke(crosses.flat().join(' '), GRID_COLOUR, 0.8, 0.2),
];

function dimmed([red, green, blue]: Rgb, share: number): Rgb {
  return [red * share, green * share, blue * share];
}

/** A sector's own nebula, seen from far off and dimmed so that a map can be read against it. */
export function chart(nebula: Nebula, globes: readonly Globe[]): SkyDrawing {
  const distant: Nebula = {
    ...nebula,
    seed: nebula.seed + 1,
    friendly: dimmed(nebula.friendly, 0.55),
    hostile: dimmed(nebula.hostile, 0.5),
    sunlight: dimmed(nebula.sunlight, 0.4),
  };
  return {
    ...LAYOUT,
    density: DENSITY,
    sun: SUN,
    paint: () => [
      paintNebula(LAYOUT, CLOUD_DENSITY, SUN, distant),
      stars(distant.seed, graticule),
      paintGlobes(LAYOUT, DENSITY, SUN, globes),
      vignette(),
    ],
  };
}
