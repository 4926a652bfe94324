import type { Drawing } from './drawing.ts';
import { ellipse } from './kit/paths.ts';
import {
  clipped,
  element,
  fill,
  type Markup,
  placed,
  radialFill,
  stroke,
  svgDocument,
  verticalGradient,
} from './kit/svg.ts';
import { PALETTE } from './palette.ts';

const SIZE = { width: 760, height: 150 };
const LETTER_SPACING = 9;

/** Capitals 68 high, with their widths. */
const LETTERS = {
  A: [62, 'M0,68 L22,0 H40 L62,68 H45 L41,54 H21 L17,68Z M25,40 H37 L31,19Z'],
  B: [
    54,
    'M0,0 H38 Q52,0 52,14 V22 Q52,30 46,33 Q54,36 54,45 V54 Q54,68 40,68 H0Z M16,14 V27 H32 Q36,27 36,23 V18 Q36,14 32,14Z M16,40 V54 H34 Q38,54 38,50 V44 Q38,40 34,40Z',
  ],
  C: [50, 'M50,0 V14 H22 Q16,14 16,20 V48 Q16,54 22,54 H50 V68 H16 Q0,68 0,52 V16 Q0,0 16,0Z'],
  E: [48, 'M0,0 H48 V14 H16 V27 H43 V41 H16 V54 H48 V68 H0Z'],
  G: [
    55,
    'M52,0 V14 H22 Q16,14 16,20 V48 Q16,54 22,54 H39 V42 H28 V29 H55 V68 H16 Q0,68 0,52 V16 Q0,0 16,0Z',
  ],
  H: [55, 'M0,0 H16 V27 H39 V0 H55 V68 H39 V41 H16 V68 H0Z'],
  I: [16, 'M0,0 H16 V68 H0Z'],
  L: [44, 'M0,0 H16 V54 H44 V68 H0Z'],
  R: [
    54,
    'M0,0 H38 Q53,0 53,15 V29 Q53,41 42,44 L55,68 H37 L26,45 H16 V68 H0Z M16,14 V31 H33 Q37,31 37,27 V18 Q37,14 33,14Z',
  ],
  T: [54, 'M0,0 H54 V14 H35 V68 H19 V14 H0Z'],
} as const;

function word(letters: (keyof typeof LETTERS)[], metal: string): Markup {
  let x = 0;
  return letters.map((letter) => {
    const [width, outline] = LETTERS[letter];
    const face = fill(outline, `url(#${metal})`);
    const bevelled = clipped(outline, fill(outline, '#fff'), placed({ x: -0.5, y: 1 }, face));
    const glyph = placed({ x }, placed({ y: 2.5 }, stroke(outline, '#070a18', 5)), bevelled);
    x += width + LETTER_SPACING;
    return glyph;
  });
}

const lettering = element(
  'g',
  { transform: 'translate(62 41) skewX(-9)' },
  word(['B', 'R', 'E', 'A', 'C', 'H'], 'silver'),
  placed({ x: 377 }, word(['L', 'I', 'G', 'H', 'T'], 'molten')),
);

/** The halves have slid a little along the cut. */
const severedLettering = [
  clipped('M0,0 H760 V55.4 L0,91.4Z', placed({ x: 2 }, lettering)),
  clipped('M0,150 H760 V58.6 L0,94.6Z', placed({ x: -2 }, lettering)),
];

function flare(x: number, radiusX: number, radiusY: number, colour: string): Markup {
  return radialFill(ellipse(x, 0, radiusX, radiusY), {
    0: colour,
    18: `${colour}a0`,
    50: `${colour}30`,
    100: `${colour}00`,
  });
}

const cut = placed(
  { x: 380, y: 75, degrees: -2.71 },
  flare(0, 378, 15, PALETTE.plasma),
  fill('M-372,0 Q0,-3 372,0 Q0,3 -372,0Z', '#ffb060'),
  flare(20, 350, 3.5, '#fff4d8'),
  flare(48, 44, 44, PALETTE.sun),
  flare(48, 90, 5, PALETTE.white),
  flare(48, 15, 15, PALETTE.white),
);

const metals = [
  verticalGradient('silver', { 0: '#ffffff', 50: '#dfe6f6', 100: '#7f8fbc' }),
  verticalGradient('molten', { 0: '#fff0b8', 50: '#ffb454', 100: '#e8552a' }),
];

export const logo: Drawing = {
  ...SIZE,
  density: 3,
  paint: () => [svgDocument({ x: 0, y: 0, ...SIZE }, metals, severedLettering, cut)],
};
