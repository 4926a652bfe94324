import type { ShipDrawing } from '../drawing.ts';
import { LIGHT } from '../kit/materials.ts';
import { ringSegment } from '../kit/paths.ts';
import { block, disc, dot, plate } from '../kit/plates.ts';
import { placed, repeat } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';

const HORNS = 8;

const horns = repeat(HORNS, (horn) =>
  placed(
    { degrees: (horn * 360) / HORNS },
    plate('M20,-4 L33,0 L20,4Z', 'ivory'),
    block(17, -5, 6, 10, 'steel'),
  ),
);

const casing = [
  disc(0, 0, 20, 'obsidian'),
  repeat(4, (quarter) => plate(ringSegment(11, 20, quarter * 90 + 16, quarter * 90 + 74), 'red')),
  disc(0, 0, 10, 'dark'),
];

export const mine: ShipDrawing = {
  scale: 0.8,
  body: [horns, casing],
  lights: [
    dot(0, 0, 5.5, LIGHT.red),
    dot(0, 0, 2.6, '#ffe0d0'),
    repeat(4, (quarter) => placed({ degrees: quarter * 90 }, dot(15, 0, 1.3, LIGHT.window))),
  ],
  jets: [],
  muzzles: [{ x: 0, y: 0 }],
  lamps: [{ x: 0, y: 0, size: 60, colour: PALETTE.enemy }],
};
