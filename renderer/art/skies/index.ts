import type { SkyDrawing } from '../drawing.ts';
import type { Nebula } from './nebula.ts';
import type { Planet } from './planet.ts';
import { sky } from './sky.ts';
import { gasGiant, lava, ocean } from './surfaces.ts';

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
  nebula: { ...MAGENTA_NEBULA, hostile: [1.5, 0.22, 0.68], sunlight: [1.5, 0.62, 0.58], band: [450, 130] },
  planet: BLUE_WORLD,
});

export const cinder: SkyDrawing = sky({
  sun: { x: 668, y: 196 },
  nebula: MAGENTA_NEBULA,
  planet: BLUE_WORLD,
});

export const ember: SkyDrawing = sky({
  sun: { x: 610, y: 170 },
  nebula: {
    seed: 4,
    friendly: [0.1, 0.26, 0.8],
    hostile: [1.15, 0.24, 0.05],
    sunlight: [1, 0.46, 0.16],
    band: [170, 370],
  },
  planet: { x: 930, y: 1130, radius: 620, air: [1.7, 0.42, 0.12], twilight: 70, surface: lava },
});

export const verdigris: SkyDrawing = sky({
  sun: { x: 700, y: 130 },
  nebula: {
    seed: 8,
    friendly: [0.02, 0.36, 0.9],
    hostile: [0.1, 0.6, 0.24],
    sunlight: [0.6, 0.72, 0.4],
    band: [130, 480],
  },
  planet: { x: 300, y: 800, radius: 380, air: [0.2, 1.1, 0.9], twilight: 85, surface: gasGiant },
});
