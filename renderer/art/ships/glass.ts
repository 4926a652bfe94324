import type { ShipDrawing } from '../drawing.ts';
import { innards, vents } from '../kit/machinery.ts';
import { ellipse } from '../kit/paths.ts';
import { block, plate, platePair, rounded, seam } from '../kit/plates.ts';
import { clipped, fill, placed, type Placement, radialFill, repeat, squashed, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { engines } from './parts/engines.ts';
import { faceted, glint } from './parts/facets.ts';
import { joint, piston } from './parts/rigging.ts';

const SILVER = ['#f4feff', '#8fc4ec', '#3a4c98', '#1c2058', '#7a64c0', '#d4dcff'];
const MIRROR = ellipse(0, 0, 62, 86);
const SHIELDS: Placement[] = [-1, 1].flatMap((side) => [
  { x: -138, y: side * 138, degrees: side * 128, scale: 0.72 },
  { x: -36, y: side * 182, degrees: side * 98, scale: 0.86 },
  { x: 88, y: side * 160, degrees: side * 66, scale: 0.98 },
  { x: 182, y: side * 96, degrees: side * 42, scale: 0.74 },
]);

const drive = engines(24, { x: -168, y: -42, size: 28 }, { x: -168, y: 42, size: 28 });

const shield = [
  plate('M-4,-72 L-34,-34 L-42,0 L-34,34 L-4,72 L20,0Z', 'violet'),
  joint(-36, 0, 10, 'gold'),
  faceted('2,-76 30,-30 30,30 2,76 -24,30 -24,-30', '8,-8', SILVER),
  stroke('M-14,22 L22,-28 M-10,30 L22,-14', '#fff', 2, 0.5),
];

const arms = SHIELDS.map(({ x = 0, y = 0 }) => [
  piston([x * 0.3, y * 0.3], [x * 0.92, y * 0.92], 13),
  joint(x * 0.66, y * 0.66, 8, 'gold'),
]);

/** The stern is the handle of a hand mirror. */
const handle = [
  drive.nozzles,
  platePair('M-172,-56 L-128,-62 L-70,-44 L-70,-18 L-172,-26Z', 'obsidian'),
  [-50, 34].map((y) => vents(-160, y, 7, 16, 5)),
  block(-170, -26, 100, 52, 'dark'),
  innards({ x: -168, y: -26, width: 90, height: 52 }, 29),
  plate('M-80,-24 Q-120,-6 -150,-15 Q-180,-18 -200,-7 V7 Q-180,18 -150,15 Q-120,6 -80,24Z', 'ivory'),
  [-126, -200].map((x) => rounded(x, -16, 9, 32, 'gold')),
  faceted('-200,0 -212,-16 -244,0 -212,16', '-214,-3', SILVER),
];

const surround = [
  plate(ellipse(0, 0, 92, 114), 'obsidian'),
  placed(
    { degrees: 90 },
    squashed(
      0.8,
      repeat(16, (leaf) =>
        placed(
          { degrees: leaf * 22.5 },
          plate(`M90,-15 Q112,-18 ${leaf % 2 ? 118 : 134},0 Q112,18 90,15Z`, leaf % 2 ? 'violet' : 'ivory'),
          seam('M98,0 h16'),
        ),
      ),
    ),
  ),
  plate(ellipse(0, 0, 75, 99), 'gold'),
  seam(ellipse(0, 0, 70, 94)),
  plate(ellipse(0, 0, 66, 90), 'dark'),
];

const crackedMirror = clipped(
  MIRROR,
  faceted('-70,-50 -24,-100 30,-100 70,-56 72,8 56,80 4,100 -50,84 -72,20', '0,0', [
    '#4a58b0',
    '#bfe4ff',
    '#6a8ad8',
    '#2a2a70',
    '#7a5cc0',
    '#1c2058',
    '#3a4c98',
  ]),
  stroke('M-64,10 L30,-92', '#fff', 16, 0.25),
  stroke('M-30,-22 L-10,-44 L14,-48 L36,-28 L40,4 L28,38 L2,46 L-24,40 L-38,10Z', '#fff', 0.8, 0.6),
);

export const glass: ShipDrawing = {
  scale: 0.83,
  body: [arms, handle, surround, crackedMirror, SHIELDS.map((place) => placed(place, shield))],
  lights: [
    radialFill('M-40,0 Q0,-38 40,0 Q0,38 -40,0Z', { 0: '#fff', 50: '#d58bff', 100: '#562a8a' }),
    fill('M3,-18 L10,0 L3,18 L-4,0Z', '#150826'),
    stroke(ellipse(0, 0, 63, 87), PALETTE.quantum, 1.4),
    SHIELDS.map((place, index) =>
      placed(place, stroke('M2,-76 L30,-30 V30 L2,76', '#bfeaff', 1.3), index % 3 ? [] : glint(8, -8, 22)),
    ),
    stroke('M-184,0 h44', PALETTE.quantum, 2.4),
  ],
  jets: drive.jets,
  muzzles: [{ x: 100, y: 0 }],
  lamps: [{ x: 0, y: 0, size: 230, colour: PALETTE.quantum }],
};
