import type { ShipDrawing } from '../drawing.ts';
import { innards, nozzle, tube, vents, rivets } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { bothSides, ellipse, rectangle } from '../kit/paths.ts';
import { block, plate } from '../kit/plates.ts';
import { clipped, fill, placed, radialFill, repeat, stroke, type Markup } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';

const TANK_HEIGHTS = [-30, 30];
const FUEL = { 0: '#fff0b0', 45: '#ffa030', 100: '#c8281a' };

function tank(y: number): Markup {
  const shell = rectangle(-62, -21, 84, 42, 21);
  return placed(
    { y },
    plate('M-50,-12 L-74,-7 L-66,0 L-74,7 L-50,12Z', 'bone'),
    plate(shell, 'red'),
    clipped(shell, plate('M8,-22 H24 V22 H8 Q13,0 8,-22Z', 'bone'), stroke('M-50,-16 H4', '#fff', 2, 0.4)),
    plate(rectangle(-44, -11, 48, 22, 6), 'dark'),
    [-50, 2].map((x) => [block(x, -22.5, 7, 45, 'obsidian'), rivets(x + 3.5, -16, 4, 0, 10.5)]),
  );
}

function sightGlass(y: number): Markup {
  return repeat(3, (pane) => radialFill(rectangle(-40 + pane * 13.7, y - 8, 11.5, 16, 2.5), FUEL));
}

const fuelLines = tube(bothSides('M18,-32 Q40,-34 40,-10'), 5, '#c87840');

const spine = [
  plate('M-52,-10 L20,-13 L44,-9 L44,9 L20,13 L-52,10Z', 'obsidian'),
  innards({ x: -44, y: -6, width: 50, height: 12 }, 4),
  plate('M8,0 L16,-14 L36,-12 L44,0 L36,12 L16,14Z', 'red'),
  plate('M18,-5 L36,-3 L36,3 L18,5Z', 'dark'),
];

const flameNozzle = [
  block(42, -7, 18, 14, 'steel'),
  vents(47, -4, 3, 8),
  plate('M56,-9 L68,-12 L80,-19 L76,-6 L76,6 L80,19 L68,12 L56,9Z', 'bone'),
  plate(ellipse(75, 0, 4.5, 12), 'dark'),
];

export const scorcher: ShipDrawing = {
  scale: 0.85,
  body: [nozzle(-50, 0, 18, 16), fuelLines, TANK_HEIGHTS.map(tank), flameNozzle, spine],
  lights: [
    TANK_HEIGHTS.map(sightGlass),
    stroke('M22,0 h11', LIGHT.red, 3),
    radialFill(ellipse(75.5, 0, 3, 9), FUEL),
    fill('M76,-4 Q84,-5 90,-1 Q84,5 76,4Z', PALETTE.plasma),
  ],
  jets: [{ x: -66, y: 0, size: 17 }],
  muzzles: [{ x: 80, y: 0 }],
  lamps: [],
};
