import type { ShipDrawing } from '../drawing.ts';
import { innards, tube, vents } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { bothSides } from '../kit/paths.ts';
import { dot, plate, platePair, rounded, seam } from '../kit/plates.ts';
import { clipped, placed, repeat, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { dish } from './parts/dish.ts';
import { engines } from './parts/engines.ts';
import { faceted, glint } from './parts/facets.ts';
import { joint } from './parts/rigging.ts';
import { windows } from './parts/windows.ts';

const FUSELAGE =
  'M-104,-16 Q-30,-30 50,-26 Q84,-34 118,-28 Q148,-22 160,-8 L160,8 Q130,26 80,26 Q-20,36 -104,16Z';
const TEAL = '#6dffe0';
const FEATHERS = 6;

const drive = engines(22, { x: -100, y: -27, size: 22 }, { x: -100, y: 27, size: 22 });

const tail = [
  platePair('M-90,-4 L-110,-17 L-176,-17 L-194,-8Z', 'violet'),
  plate('M-90,-9 L-190,-9 L-212,0 L-190,9 L-90,9Z', 'mint'),
  seam('M-100,0 H-200 M-150,-8 l8,8 l-8,8 M-170,-8 l8,8 l-8,8'),
];

/** White primaries with black tips, longest at the wingtip. */
const primaries = repeat(FEATHERS, (index) => {
  const [x, y] = [-16 - index * 3, -32 - index * 11.5];
  const reach = 62 + index * 11;
  const edge = (along: number, across: number): string =>
    `${x - reach * along},${y - reach * along * (0.04 + index * 0.036) + across}`;
  return [
    platePair(
      `M${edge(-0.3, -4)} L${edge(0.8, -7)} L${edge(1.08, -3)} L${edge(0.82, 7)} L${edge(-0.3, 9)}Z`,
      'white',
    ),
    platePair(
      `M${edge(0.72, -7)} L${edge(0.8, -7)} L${edge(1.08, -3)} L${edge(0.82, 7)} L${edge(0.62, 7)}Z`,
      'dark',
    ),
  ];
});

const shoulders = [
  platePair(
    'M48,-22 L26,-62 L-4,-92 L-58,-104 L-28,-80 L-36,-72 L-16,-60 L-26,-50 L-8,-40 L-20,-22Z',
    'violet',
  ),
  platePair('M64,-22 L42,-62 L10,-92 L-58,-106 L-2,-82 L18,-54 L22,-22Z', 'dark'),
  platePair('M52,-24 L36,-56 L27,-58 L32,-24Z', 'white'),
];

const nacelles = [
  platePair('M-104,-38 L-66,-38 L-34,-26 L-66,-16 L-104,-16Z', 'steel'),
  [-32, 22].map((y) => vents(-92, y, 6, 10)),
];

const plumage = [
  plate('M-110,-36 H84 Q66,-14 58,-9 H-110Z', 'white'),
  plate('M-110,9 H58 Q76,18 84,40 H-110Z', 'white'),
  plate('M74,-40 Q48,0 74,40 H170 V-40Z', 'white'),
  plate('M96,-40 Q78,-10 104,4 Q130,10 170,4 V-40Z', 'dark'),
  stroke('M80,-32 Q58,0 80,32', '#9a55d0', 6),
  seam('M-20,-28 v19 M20,-28 v19 M-20,9 v22 M20,9 v22'),
  vents(100, 11, 6, 7),
  plate('M102,-23 Q132,-22 148,-8 L112,-6 Q100,-12 102,-23Z', 'glass'),
  stroke('M118,-22 l5,15', '#10162a', 2),
];

const beak = [plate('M152,1 L192,3 L150,14Z', 'steel'), plate('M150,-16 Q180,-13 206,1 L154,2Z', 'violet')];

const talon = [
  tube('M84,22 L96,46 L124,48', 4),
  joint(96, 46, 6, 'violet'),
  faceted('131,48 140,39 150,48 140,58', '141,46', ['#a86c22', '#fff0a8', '#f2be3c', '#c98a2a']),
  placed({ x: 124, y: 48 }, platePair('M-3,-1 L6,-14 L20,-15 L27,-7 L18,-10 L9,-9 L4,1Z', 'white')),
];

export const magpie: ShipDrawing = {
  scale: 0.84,
  body: [
    tail,
    primaries,
    shoulders,
    drive.nozzles,
    talon,
    dish({ x: 84, y: -28, degrees: -52, scale: 1.15 }, 'white'),
    dish({ x: 20, y: 80, degrees: 30, scale: 0.8 }, 'mint'),
    dish({ x: 20, y: -80, degrees: -30, scale: 0.8 }, 'mint'),
    plate(FUSELAGE, 'dark'),
    innards({ x: -96, y: -10, width: 150, height: 20 }, 8),
    clipped(FUSELAGE, plumage),
    nacelles,
    beak,
    rounded(-34, -7, 82, 14, 'dark'),
  ],
  lights: [
    windows({ x: -28, y: -3, width: 6, height: 6 }, 8, 9, TEAL),
    stroke(`${bothSides('M60,-28 L41,-62 L10,-90')} M-130,0 H-196`, TEAL, 1.2),
    dot(105, -55, 2.4, PALETTE.quantum),
    glint(143, 45, 9, LIGHT.window),
  ],
  jets: drive.jets,
  muzzles: [
    { x: 206, y: 1 },
    { x: 105, y: -55 },
  ],
  lamps: [],
};
