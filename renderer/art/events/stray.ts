import { hazardStripes } from '../kit/hazard.ts';
import { nozzle, tube } from '../kit/machinery.ts';
import { LIGHT } from '../kit/materials.ts';
import { rectangle, ringSegment } from '../kit/paths.ts';
import { block, disc, dot, plate, rounded } from '../kit/plates.ts';
import { type Markup, placed, repeat, stroke } from '../kit/svg.ts';
import { bulb } from '../modules/bench.ts';
import { PALETTE } from '../palette.ts';
import { reversed } from './parts/cast.ts';
import { chain, rock } from './parts/props.ts';
import { group, haze, posed, type Subject, type Tableau, tableau } from './parts/tableau.ts';

const pup: Subject = {
  body: [
    tube('M-8,-34 q-6,-24 -26,-24', 2),
    nozzle(-38, 6, 24, 14),
    plate(rectangle(-42, -36, 88, 72, 30), 'white'),
    plate('M-40,14 Q0,26 44,14 Q38,36 14,36 H-12 Q-34,36 -40,14Z', 'orange'),
    plate('M-20,-34 Q-50,-34 -52,6 Q-30,4 -20,-34Z', 'orange'),
    plate(rectangle(-14, -22, 56, 32, 14), 'dark'),
    placed({ x: -4, y: 22, degrees: 20 }, block(-10, -4, 20, 8, 'tan')),
  ],
  lights: [
    bulb(4, -5, 6.4, LIGHT.cyan),
    bulb(27, -5, 6.4, LIGHT.cyan),
    stroke('M-4,-14 l10,-4 M35,-14 l-10,-4', LIGHT.cyan, 1.4),
    dot(-34, -58, 3.4, LIGHT.red),
  ],
};

const jaw: Markup = [
  repeat(7, (tooth) => placed({ degrees: -160 + tooth * 17 }, plate('M88,-11 L60,0 L88,11Z', 'white'))),
  plate(ringSegment(84, 102, -182, -48), 'rust'),
  repeat(4, (band) => plate(ringSegment(81, 106, -158 + band * 32, -150 + band * 32), 'steel')),
];

const snare: Subject = { body: placed({ x: 16, y: -4 }, placed({ degrees: -80 }, jaw)), lights: [] };

const anchorage: Markup = [
  rock(-150, 92, 44),
  chain({ x: -146, y: 66 }, { x: -10, y: 96 }, '#9aa6c4', 1.5),
  placed(
    { x: -150, y: 74, degrees: -12 },
    block(-5, -66, 10, 70, 'steel'),
    block(-22, -70, 44, 26, 'dark'),
    hazardStripes(-19, -67, 38, 20),
  ),
];

const NOTE: Markup = [dot(0, 0, 4, LIGHT.cyan), stroke('M3.4,0 V-15 l7,4', LIGHT.cyan, 1.8)];

export const stray: Tableau = tableau(
  haze(PALETTE.selection),
  { body: anchorage, lights: dot(-166, 0, 3.4, LIGHT.red) },
  posed(
    { x: 20, y: -6, degrees: 8 },
    group(
      posed({ scale: 1.15, degrees: -14 }, pup),
      posed({ x: -22 }, snare),
      reversed(posed({ x: -22 }, snare)),
      {
        body: [rounded(-46, 82, 92, 30, 'steel'), hazardStripes(-40, 100, 80, 7), disc(0, 88, 14, 'gold')],
        lights: bulb(0, 88, 5, LIGHT.red),
      },
    ),
  ),
  {
    body: [],
    lights: repeat(4, (note) =>
      placed({ x: 70 + note * 32, y: -104 - (note % 2) * 14 + note * 4, degrees: note * 8 }, NOTE),
    ),
  },
);
