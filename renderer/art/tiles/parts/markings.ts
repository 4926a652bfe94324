/** What is painted or laid in the middle of a room's floor. */
import { hazardStripes } from '../../kit/hazard.ts';
import { tube } from '../../kit/machinery.ts';
import { INK } from '../../kit/materials.ts';
import { arc, circle, ellipse, rectangle, ringSegment } from '../../kit/paths.ts';
import { faded, fill, type Markup, placed, repeat, stroke } from '../../kit/svg.ts';

const PAINT = '#e9f1ff';
const WARNING = '#f2be3c';

export const loadingBay = faded(
  0.5,
  repeat(4, (side) => placed({ degrees: side * 90 }, hazardStripes(-64, -64, 123, 5))),
);

export const landingRing: Markup = [
  stroke(circle(0, 0, 70), WARNING, 4, 0.4),
  repeat(12, (mark) => stroke(arc(79, mark * 30, mark * 30 + 15), PAINT, 3, 0.25)),
];

export const exclusionRing = repeat(24, (mark) =>
  fill(ringSegment(74, 82, mark * 15, mark * 15 + 8), WARNING, 0.35),
);

export const compass: Markup = [
  stroke(`${circle(0, 0, 46)} ${circle(0, 0, 52)}`, PAINT, 1.4, 0.2),
  repeat(4, (point) =>
    placed(
      { degrees: point * 90 },
      fill('M0,0 L10,-10 L60,0Z', PAINT, 0.22),
      fill('M0,0 L10,10 L60,0Z', INK, 0.25),
    ),
  ),
];

export const chevrons = repeat(5, (mark) =>
  fill(`M${mark * 30 - 72},-12 h10 l12,12 l-12,12 h-10 l12,-12Z`, PAINT, 0.17),
);

export const rug: Markup = [
  fill(rectangle(-58, 0, 116, 56, 3), '#6e2a3c', 0.8),
  stroke(`${rectangle(-52, 6, 104, 44)} M-34,28 L0,12 L34,28 L0,44Z`, '#d9a868', 2, 0.5),
];

export const drain: Markup = [
  fill(ellipse(8, 5, 34, 22), INK, 0.14),
  fill(circle(0, 0, 13), INK, 0.6),
  stroke(`${circle(0, 0, 13)} M-6,-8 v16 M0,-10 v20 M6,-8 v16`, '#8593b3', 1.8, 0.7),
];

export const inspectionPit: Markup = [
  faded(0.5, hazardStripes(-46, -26, 92, 52)),
  fill(rectangle(-41, -21, 82, 42), '#20253a'),
  faded(0.6, tube('M-39,-8 H39', 5, '#a8623e'), tube('M-39,7 H39', 7)),
  repeat(13, (bar) => stroke(`M${bar * 6 - 36},-20 v40`, '#6b7799', 1.4)),
];

export const ammunitionRails: Markup = [
  repeat(10, (sleeper) => fill(rectangle(sleeper * 16 - 75, -15, 6, 30), INK, 0.3)),
  stroke('M-80,-9 H80 M-80,9 H80', '#aab4d0', 2.2, 0.5),
];

export const warningTriangle: Markup = stroke('M0,-30 L34,28 H-34Z M0,-8 V10 M0,19 v.5', '#ff8a7a', 5, 0.3);
