import type { Drawing } from '../../renderer/art/drawing.ts';
import { finishedShip } from '../../renderer/art/kit/finish.ts';
import { circle, ellipse, rectangle } from '../../renderer/art/kit/paths.ts';
import {
  centredFrame,
  clipped,
  fill,
  placed,
  radialFill,
  stroke,
  svgDocument,
  verticalGradient,
} from '../../renderer/art/kit/svg.ts';
import { PALETTE } from '../../renderer/art/palette.ts';
import { rocket } from '../../renderer/art/ships/rocket.ts';

const SIZE = { width: 512, height: 512 };
const FRAME = centredFrame(SIZE);
/** The margin and corners that macOS expects of an icon. */
const TILE = rectangle(-206, -206, 412, 412, 92);
const CLIMB = { x: 12, y: -12, degrees: -45 };
const SCALE = 0.94;

const plumes = rocket.jets.map(({ x, y, size }) =>
  radialFill(ellipse(x, y, size * 2.6, size * 0.62), {
    0: '#fff',
    30: '#bfeaff',
    60: `${PALETTE.engine}b0`,
    100: `${PALETTE.engine}00`,
  }),
);

const backdrop = [
  verticalGradient('space', { 0: '#1a1038', 100: '#070b22' }),
  fill(TILE, 'url(#space)'),
  clipped(
    TILE,
    radialFill(circle(170, -170, 330), {
      0: '#ffe0b0',
      16: PALETTE.plasma,
      45: '#c0286890',
      100: '#c0286800',
    }),
    radialFill(circle(-190, 190, 300), { 0: '#1f6fd0', 100: '#1f6fd000' }),
    placed({ ...CLIMB, scale: SCALE }, plumes),
    stroke(TILE, '#9fc0ff', 5, 0.4),
  ),
];

const climbingRocket = {
  scale: SCALE,
  body: placed(CLIMB, rocket.body),
  lights: placed(CLIMB, rocket.lights),
};

/** The app's icon: the Main Rocket, climbing towards a sun. */
export const emblem: Drawing = {
  ...SIZE,
  density: 2,
  paint: () => [svgDocument(FRAME, backdrop), finishedShip(climbingRocket, FRAME)],
};
