import { rivets, tube } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { circle, ellipse } from '../kit/paths.ts';
import { disc, plate, rounded } from '../kit/plates.ts';
import { skull } from '../kit/skull.ts';
import { type Markup, placed, repeat, stroke, verticalFill } from '../kit/svg.ts';
import { bulb } from '../modules/bench.ts';
import { PALETTE } from '../palette.ts';
import { glint } from '../ships/parts/facets.ts';
import { spacewalker } from './parts/cast.ts';
import { chain, rock, windows } from './parts/props.ts';
import { group, haze, posed, type Tableau, tableau } from './parts/tableau.ts';

const CAGE = 'M-84,78 V-20 C-84,-124 84,-124 84,-20 V78Z';

const bars = repeat(7, (bar) => {
  const x = -84 + bar * 28;
  return tube(`M${x},80 V-20 Q${x},-90 0,-100`, 4.4, '#8a7799');
});

const frame: Markup = [
  tube(circle(0, -120, 12), 5, '#a8623e'),
  plate('M-34,-90 Q0,-124 34,-90Z', 'red'),
  [rounded(-90, -30, 180, 11, 'rust'), rivets(-84, -24, 7, 28)],
  plate('M-88,90 H88 L48,122 H-48Z', 'obsidian'),
  rounded(-98, 74, 196, 20, 'rust'),
  rivets(-88, 84, 12, 16),
];

const padlock = placed(
  { x: -34, y: 92, degrees: 10 },
  tube('M-13,-14 V-26 a13 13 0 0 1 26,0 V-14', 6, '#dfe1e6'),
  rounded(-24, -16, 48, 42, 'gold'),
  skull(0, 5, 24),
);

const spoon: Markup = [
  tube('M84,20 L112,-10', 3, '#dfe1e6'),
  placed({ x: 118, y: -17, degrees: -47 }, plate(ellipse(0, 0, 12, 7.5), 'white')),
];

const ballast: Markup = [
  chain({ x: 20, y: 98 }, { x: 128, y: 86 }, '#9aa6c4', 1.6),
  disc(156, 82, 38, 'steel'),
  stroke('M136,64 q12,-12 28,-10', '#fff', 4, 0.5),
  chain({ x: -90, y: -116 }, { x: -180, y: -70 }, '#9aa6c4', 1.4),
  rock(-182, -62, 17),
];

export const hulk: Tableau = tableau(
  [
    haze(PALETTE.ally),
    placed({ x: -60, degrees: -8 }, verticalFill(CAGE, { 0: '#130d20d0', 100: '#f5822ec0' })),
  ],
  { body: ballast, lights: [] },
  posed(
    { x: -60, degrees: -8 },
    group(
      spacewalker('olive', { x: -56, y: 42, scale: 1.35 }),
      spacewalker('bone', { x: -4, y: 44, scale: 1.2 }),
      spacewalker('orange', { x: 56, y: 38, scale: 1.5 }),
      {
        body: [bars, frame, padlock, spoon],
        lights: [glint(122, -22, 20), bulb(0, -64, 6, LIGHT.window), windows(4, 104, 4, 12, LIGHT.red)],
      },
    ),
  ),
);
