import type { ShipDrawing } from '../drawing.ts';
import { nozzle, tube } from '../kit/machinery.ts';
import { bothSides, ellipse } from '../kit/paths.ts';
import { disc, dot, plate, platePair } from '../kit/plates.ts';
import { element, radialFill, stroke } from '../kit/svg.ts';

const SIGNAL = '#ff7ae0';

const OUTER_VEIL =
  'M14,-12 C0,-44 -26,-50 -46,-42 C-58,-38 -68,-42 -76,-50 C-72,-26 -52,-24 -40,-26 C-24,-28 -16,-18 -12,-8Z';
const INNER_VEIL = 'M0,-8 C-16,-28 -36,-24 -50,-18 C-62,-13 -72,-16 -80,-24 C-76,-4 -56,-2 -30,-4Z';

const veils = [
  element('g', { opacity: 0.8 }, platePair(OUTER_VEIL, 'violet'), platePair(INNER_VEIL, 'violet')),
  stroke(bothSides('M4,-14 C-8,-36 -28,-40 -44,-35 C-56,-31 -66,-35 -72,-42'), '#f0d0ff', 0.7, 0.6),
];

const antennae = tube(bothSides('M8,-10 Q4,-38 20,-50 M0,-10 Q-8,-30 -4,-45'), 1.3, '#d8c4c0');

const gown = [
  plate('M-42,-5 Q-14,-8 2,-16 Q20,-19 30,-8 L30,8 Q20,19 2,16 Q-14,8 -42,5Z', 'obsidian'),
  platePair('M-36,-6 Q-14,-10 0,-19 Q16,-21 26,-12 Q8,-14 0,-7 Q-16,-2 -36,-6Z', 'red'),
  disc(12, 0, 9, 'bone'),
  disc(12, 0, 6, 'dark'),
];

const dish = [
  plate('M48,-38 Q24,-26 24,0 Q24,26 48,38Z', 'red'),
  plate(ellipse(48, 0, 14, 39), 'ivory'),
  radialFill(ellipse(50, 0, 10.5, 34), { 0: '#7a3aa8', 70: '#3a2258', 100: '#1c1030' }),
  tube(`${bothSides('M52,-31 L71,0')} M50,0 H71`, 1.5, '#d8c4c0'),
  disc(71, 0, 4.5, 'bone'),
];

export const siren: ShipDrawing = {
  scale: 0.85,
  body: [veils, antennae, nozzle(-38, 0, 11, 10), dish, gown],
  lights: [
    [12, 23].map((radius) => stroke(ellipse(50, 0, radius * 0.3, radius), SIGNAL, 0.9)),
    dot(71, 0, 2.8, '#ffe0fa'),
    dot(12, 0, 3.6, SIGNAL),
    [-1, 1].map((side) => [dot(20, side * 50, 2, SIGNAL), dot(-4, side * 45, 1.5, SIGNAL)]),
    stroke(bothSides('M-46,-42 C-58,-38 -68,-42 -76,-50 M-50,-18 C-62,-13 -72,-16 -80,-24'), SIGNAL, 1),
  ],
  jets: [{ x: -48, y: 0, size: 11 }],
  muzzles: [{ x: 75, y: 0 }],
  lamps: [],
};
