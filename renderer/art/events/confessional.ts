import { guardianEye } from '../kit/eye.ts';
import { nozzle, tube } from '../kit/machinery.ts';
import { INK, LIGHT } from '../kit/materials.ts';
import { arc } from '../kit/paths.ts';
import { block, disc, dot, plate, rounded } from '../kit/plates.ts';
import { clipped, fill, type Markup, placed, radialFill, repeat, stroke } from '../kit/svg.ts';
import { flame } from '../modules/bench.ts';
import { PALETTE } from '../palette.ts';
import { spacewalker } from './parts/cast.ts';
import { arch } from './parts/props.ts';
import { haze, posed, type Tableau, tableau } from './parts/tableau.ts';

const GRILLE = arch(38, 26, 46, 76);

const booth: Markup = [
  [-46, 46].map((x) => placed({ x, y: 102, degrees: -90 }, nozzle(0, 0, 24, 14))),
  block(-80, -66, 160, 160, 'umber'),
  plate('M-88,-62 L0,-128 L88,-62Z', 'obsidian'),
  tube('M-88,-62 L0,-128 L88,-62Z', 5, '#f2be3c'),
  disc(0, -88, 18, 'dark'),
  [-82, 82].map((x) => [
    block(x - 7, -84, 14, 180, 'rust'),
    plate(`M${x - 10},-84 L${x},-124 L${x + 10},-84Z`, 'gold'),
  ]),
  plate(arch(-36, 90, 60, 144), 'dark'),
  plate('M-36,-54 Q-66,-40 -66,-6 V88 H-48 Q-46,50 -58,34 Q-22,10 -20,-42Z', 'red'),
  plate('M-28,-50 Q-6,-36 -6,-6 V88 H-24 Q-12,30 -28,-50Z', 'red'),
  stroke('M-44,-40 Q-46,0 -62,28 M-34,-40 Q-34,4 -58,30 M-60,40 V86 M-13,-10 V86', '#380d2a', 1.6),
  tube('M-67,32 l12,4', 3, '#f2be3c'),
  radialFill(GRILLE, { 0: '#ffb080', 50: '#d92f48', 100: '#380d2a' }),
  fill('M20,26 Q20,-20 38,-26 Q56,-20 56,26Z', INK),
  clipped(
    GRILLE,
    repeat(13, (bar) =>
      stroke(`M${-56 + bar * 11},-54 l80,80 M${130 - bar * 11},-54 l-80,80`, '#f2be3c', 1.2),
    ),
  ),
  tube(GRILLE, 3.4, '#f2be3c'),
  block(16, 40, 44, 44, 'ivory'),
  repeat(4, (rate) => stroke(`M22,${49 + rate * 9} h18 m8,0 h6`, INK, 1.6)),
  rounded(-96, 90, 192, 14, 'bone'),
];

const transmitter: Markup = [
  tube('M86,-10 H122 L134,-36', 4),
  placed(
    { x: 136, y: -40, degrees: 40 },
    tube('M0,0 V-30', 2),
    plate('M-30,-12 H30 Q0,24 -30,-12Z', 'white'),
  ),
];

export const confessional: Tableau = tableau(
  haze(PALETTE.quantum),
  posed(
    { x: -4, y: -2, degrees: 5 },
    {
      body: [transmitter, booth],
      lights: [
        guardianEye(0, -88, 12),
        [32, 44].map((x) => dot(x, -6, 2.4, LIGHT.window)),
        [-46, 46].map((x) => flame(x, 118, 0.6, PALETTE.enemy, 180)),
        placed(
          { x: 155, y: -63 },
          dot(0, 0, 3, LIGHT.red),
          [13, 24, 35].map((radius) => stroke(arc(radius, -90, -10), LIGHT.red, 2)),
        ),
      ],
    },
  ),
  { body: stroke('M-164,44 C-200,80 -150,110 -186,130', '#e6d4cc', 1.4), lights: [] },
  spacewalker('white', { x: -146, y: 34, scale: 1.3, degrees: 16 }),
);
