import { guardianEye } from '../kit/eye.ts';
import { innards, tube } from '../kit/machinery.ts';
import { INK, LIGHT } from '../kit/materials.ts';
import { rectangle } from '../kit/paths.ts';
import { block, disc, plate, seam } from '../kit/plates.ts';
import { fill, type Markup, placed, repeat, stroke } from '../kit/svg.ts';
import { flame } from '../modules/bench.ts';
import { PALETTE } from '../palette.ts';
import { arch, windows } from './parts/props.ts';
import { haze, type Tableau, tableau } from './parts/tableau.ts';

const RANKS = [-7, 7, -6, 6, -5, 5, -4, 4, -3, 3, -2, 2, -1, 1, 0];

/** The pipes fan out, tallest in the middle and at the wings. */
function onPipe(rank: number, draw: (height: number) => Markup): Markup {
  const distance = Math.abs(rank);
  const height = distance < 5 ? 158 - distance * 19 : 92 + (distance - 5) * 18;
  return placed({ x: rank * 19, y: 44, degrees: rank * 2.4 }, draw(height));
}

const pipes = RANKS.map((rank) =>
  onPipe(rank, (height) => [
    placed({ degrees: -90 }, block(0, -8.5, height, 17, rank % 2 ? 'white' : 'gold')),
    block(-10.5, -height, 21, 13, 'steel'),
    stroke(`M-5,${4 - height} v5 M0,${4 - height} v5 M5,${4 - height} v5`, INK, 1.6),
    fill(arch(0, -24, 9, 14), INK),
  ]),
);

const windChest: Markup = [
  [-1, 1].map((side) =>
    plate(
      `M${side * 100},50 L${side * 168},30 L${side * 196},-14 L${side * 186},66 L${side * 110},108Z`,
      'red',
    ),
  ),
  plate('M-158,36 Q0,54 158,36 L138,92 L60,116 L0,138 L-60,116 L-138,92Z', 'obsidian'),
  tube('M-158,36 Q0,54 158,36', 6, '#b99f9e'),
  [-132, 92].map((x) => innards({ x, y: 56, width: 40, height: 28 }, 4)),
  repeat(2, (manual) => {
    const [half, y] = [63 + manual * 14, 68 + manual * 20];
    return [
      block(-half, y, half * 2, 17, 'ivory'),
      repeat((half * 2) / 7 - 1, (key) => [
        seam(`M${7 - half + key * 7},${y} v17`),
        [2, 6].includes(key % 7) ? [] : fill(rectangle(5 - half + key * 7, y, 4, 10), INK),
      ]),
    ];
  }),
  disc(0, 38, 24, 'bone'),
];

export const organ: Tableau = tableau(haze(PALETTE.enemy), {
  body: [pipes, windChest],
  lights: [
    guardianEye(0, 38, 15),
    [-6, -2, 3, 7].map((rank) => onPipe(rank, (height) => flame(0, -height - 1, 1.05, PALETTE.plasma))),
    windows(-26, 114, 5, 12, LIGHT.red),
  ],
});
