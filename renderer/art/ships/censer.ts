import type { ShipDrawing } from '../drawing.ts';
import { guardianEye } from '../kit/eye.ts';
import { nozzle, tube } from '../kit/machinery.ts';
import { ellipse, polar, ringSegment } from '../kit/paths.ts';
import { disc, plate } from '../kit/plates.ts';
import { fill, placed, repeat, stroke, type Markup } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';

const HALO = { x: 0, y: -22 };

const horns = [
  plate('M-20,-40 L-44,-52 L-66,-50 L-46,-40 L-28,-22Z', 'red'),
  plate('M-24,-18 L-48,-8 L-62,6 L-40,0 L-18,-6Z', 'obsidian'),
  plate('M16,-48 Q46,-50 64,-30 Q44,-38 24,-34Z', 'ivory'),
  plate('M20,-2 Q46,0 62,-16 Q44,-11 26,-14Z', 'ivory'),
];

const halo = placed(
  HALO,
  repeat(4, (spoke) => tube(`M0,0 L${polar(26, spoke * 90 + 45)}`, 3)),
  repeat(6, (sixth) =>
    plate(ringSegment(22, 30, sixth * 60 - 28, sixth * 60 + 28), sixth % 3 ? 'obsidian' : 'red'),
  ),
  repeat(6, (sixth) => plate(ringSegment(21, 32, sixth * 60 + 24, sixth * 60 + 36), 'bone')),
  disc(0, 0, 15, 'dark'),
);

function chain(side: number): Markup {
  return repeat(6, (link) =>
    stroke(ellipse(side * (18 + link * 1.7), 4 + link * 4.4, link % 2 ? 0.7 : 1.9, 2.8), '#e0c49c', 1.2),
  );
}

const brazier = [
  plate('M-6,44 L0,53 L6,44Z', 'gold'),
  plate('M-28,30 H28 Q24,47 0,47 Q-24,47 -28,30Z', 'red'),
  plate('M-36,22 L-26,27 H26 L36,22 L29,33 H-29Z', 'gold'),
];

const fire = [
  fill(
    'M-21,26 Q-22,18 -15,14 Q-15,20 -10,20 Q-9,12 -1,8 Q-2,17 5,19 Q7,14 13,12 Q12,19 17,20 Q21,22 21,26Z',
    PALETTE.plasma,
  ),
  fill('M-14,26 Q-11,22 -7,24 Q-6,18 -3,16 Q-1,23 5,24 L10,20 L14,26Z', '#fff0b0'),
  stroke('M-15,36 l2,3 M-7,37 l1,4 M0,37 v5 M7,37 l-1,4 M15,36 l-2,3', '#ffc060', 2),
];

export const censer: ShipDrawing = {
  scale: 0.84,
  body: [horns, nozzle(-28, -22, 16, 16), [-1, 1].map(chain), halo, brazier],
  lights: [guardianEye(HALO.x, HALO.y, 11.5), fire],
  jets: [{ x: -44, y: -22, size: 14 }],
  muzzles: [{ x: 58, y: -23 }],
  lamps: [
    { ...HALO, size: 70, colour: PALETTE.enemy },
    { x: 0, y: 22, size: 90, colour: PALETTE.plasma },
  ],
};
