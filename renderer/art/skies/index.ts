import type { SkyDrawing } from '../drawing.ts';
import { chart } from './chart.ts';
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

const EMBER_NEBULA: Nebula = {
  seed: 4,
  friendly: [0.1, 0.26, 0.8],
  hostile: [1.15, 0.24, 0.05],
  sunlight: [1, 0.46, 0.16],
  band: [170, 370],
};

const GREEN_NEBULA: Nebula = {
  seed: 8,
  friendly: [0.02, 0.36, 0.9],
  hostile: [0.1, 0.6, 0.24],
  sunlight: [0.6, 0.72, 0.4],
  band: [130, 480],
};

const BLUE_WORLD: Planet = {
  x: 430,
  y: 1690,
  radius: 1150,
  air: [0.25, 0.75, 1.6],
  twilight: 62,
  surface: ocean,
};

const title = sky({
  sun: { x: 1090, y: 250 },
  nebula: { ...MAGENTA_NEBULA, hostile: [1.5, 0.22, 0.68], sunlight: [1.5, 0.62, 0.58], band: [450, 130] },
  planet: BLUE_WORLD,
});

const cinder = sky({
  sun: { x: 668, y: 196 },
  nebula: MAGENTA_NEBULA,
  planet: BLUE_WORLD,
});

const ember = sky({
  sun: { x: 610, y: 170 },
  nebula: EMBER_NEBULA,
  planet: { x: 930, y: 1130, radius: 620, air: [1.7, 0.42, 0.12], twilight: 70, surface: lava },
});

const verdigris = sky({
  sun: { x: 700, y: 130 },
  nebula: GREEN_NEBULA,
  planet: { x: 300, y: 800, radius: 380, air: [0.2, 1.1, 0.9], twilight: 85, surface: gasGiant },
});

const verdigrisMap = chart(GREEN_NEBULA, [
  { x: 1130, y: 690, radius: 150, colour: [0.25, 1, 0.75] },
  { x: 330, y: 112, radius: 28, colour: [1, 0.95, 0.55] },
]);

const emberMap = chart(EMBER_NEBULA, [
  { x: 250, y: 730, radius: 170, colour: [1.6, 0.5, 0.16] },
  { x: 1090, y: 128, radius: 34, colour: [0.9, 0.6, 0.55] },
]);

const cinderMap = chart(MAGENTA_NEBULA, [
  { x: 1180, y: 660, radius: 138, colour: [0.25, 0.6, 1.3] },
  { x: 470, y: 116, radius: 33, colour: [1.3, 0.65, 0.4] },
]);

export const skies: Record<string, SkyDrawing> = {
  title,
  verdigris,
  ember,
  cinder,
  'verdigris-map': verdigrisMap,
  'ember-map': emberMap,
  'cinder-map': cinderMap,
};
