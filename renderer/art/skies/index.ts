import type { SkyDrawing } from '../drawing.ts';
import type { Nebula } from './nebula.ts';
import type { Planet } from './planet.ts';
import { sky } from './sky.ts';
import { ocean } from './surfaces.ts';

const MAGENTA_NEBULA: Nebula = {
  seed: 1,
  friendly: [0.05, 0.5, 0.9],
  hostile: [1, 0.14, 0.48],
  sunlight: [0.95, 0.5, 0.38],
  band: [470, 50],
};

const BLUE_WORLD: Planet = {
  x: 430,
  y: 1690,
  radius: 1150,
  air: [0.25, 0.75, 1.6],
  twilight: 62,
  surface: ocean,
};

export const title: SkyDrawing = sky({
  sun: { x: 1090, y: 250 },
  nebula: MAGENTA_NEBULA,
  planets: [BLUE_WORLD],
});

export const cinder: SkyDrawing = sky({
  sun: { x: 668, y: 196 },
  nebula: MAGENTA_NEBULA,
  planets: [BLUE_WORLD],
});
