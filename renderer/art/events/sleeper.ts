import { rivets, tube, vents } from '../kit/machinery.ts';
import { INK, LIGHT } from '../kit/materials.ts';
import { ellipse, rectangle } from '../kit/paths.ts';
import { block, disc, plate, rounded, seam } from '../kit/plates.ts';
import { fill, type Markup, placed, repeat, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { glint } from '../ships/parts/facets.ts';
import { windows } from './parts/props.ts';
import { haze, posed, type Tableau, tableau } from './parts/tableau.ts';

const berth: Markup = [
  tube('M-130,-30 C-170,-70 -90,-92 -60,-56', 7, '#3d86e0'),
  tube('M-130,34 C-150,84 -70,92 -40,58', 7),
  [-34, 8].map((y) => rounded(-166, y, 50, 26, 'blue')),
  plate(rectangle(-140, -60, 290, 120, 52), 'white'),
  plate('M-140,-10 Q-138,-56 -96,-60 V60 Q-138,56 -140,10Z', 'steel'),
  block(-100, -64, 14, 128, 'orange'),
  vents(-128, -14, 6, 28),
  plate(rectangle(-76, -46, 212, 88, 40), 'dark'),
  plate(rectangle(-70, -40, 200, 76, 36), 'glass'),
  rivets(-70, 51, 12, 15),
];

/** Drawn upright, with her eyes shut. */
const head = placed(
  { x: 86, y: -2, degrees: 90 },
  plate('M-25,26 C-38,-40 38,-40 25,26Z', 'orange'),
  plate(ellipse(0, 3, 17, 20), 'fair'),
  plate('M-20,2 Q-18,-24 4,-22 Q22,-18 20,0 Q10,-4 4,-13 Q-4,-2 -20,2Z', 'orange'),
  stroke('M-12,5 q4,4 8,0 M4,5 q4,4 8,0 M-3,16 q3,2 6,0', INK, 1.6),
);

const passenger: Markup = [
  rounded(76, -33, 44, 62, 'white'),
  plate('M-54,-16 L10,-20 L50,-28 Q64,-26 64,-2 Q64,22 50,24 L10,16 L-54,12Z', 'violet'),
  seam('M-54,-2 H4 M10,-20 V16'),
  [-17, 0].map((y) => rounded(-62, y, 18, 13, 'white')),
  head,
  [-24, 20].map((y) => tube(`M54,${y} H24 L38,-2`, 9, '#9a55d0')),
  [-7, 3].map((y) => disc(41, y, 5, 'fair')),
  fill(rectangle(-70, -40, 200, 76, 36), '#7fe9ff', 0.14),
  stroke('M-40,-33 H20 M32,-33 h8', '#fff', 3, 0.7),
];

const icicles = repeat(8, (icicle) =>
  plate(`M${-74 + icicle * 23},57 h17 l-11,${14 + ((icicle * 7) % 4) * 8}Z`, 'glass'),
);

const note = placed(
  { x: -24, y: 42, degrees: 12 },
  block(-20, -16, 40, 38, 'gold'),
  stroke('M-13,-6 q4,-4 8,0 t8,0 t9,0 M-13,3 q4,-4 8,0 t8,0 M-13,12 q4,-4 8,0 t8,0 t7,0', INK, 1.3),
);

export const sleeper: Tableau = tableau(
  haze(PALETTE.ion),
  posed(
    { x: 6, y: 2, degrees: -30, scale: 1.06 },
    {
      body: [icicles, berth, passenger, note],
      lights: [
        stroke('M-58,-52 h26 l4,-5 l5,10 l4,-5 h26', PALETTE.ally, 1.6),
        glint(126, -38, 11),
        glint(-60, 76, 7),
        windows(40, -55, 5, 9, LIGHT.cyan),
      ],
    },
  ),
);
