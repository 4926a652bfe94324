import { itemAt } from '../../../shared/core/lists.ts';
/** Turns what a fighter is doing into the two images that show it. */
import type { Arm, BodyFrame, Clip, FigureRig, Point } from '../picture.ts';

/** `fire` starts at the moment of the shot or blow. `fall` ends on the downed frame and stays there. */
export type Pose = Clip | 'fire';

export interface Action {
  pose: Pose;
  /** Since the pose began. */
  seconds: number;
  /** In radians, clockwise from the right. The figure faces this side in every pose. */
  aim: number;
  /** Its hand is empty without one. */
  weapon?: string;
}

/** Positions are in layout pixels from the feet, and already mirrored. */
export interface PosedFigure {
  /** The sign of both images' horizontal scale. */
  facing: 1 | -1;
  body: string;
  /** Goes over the body. A fallen or sleeping figure has none. */
  arm?: Point & { frame: string; rotation: number; muzzle: Point };
}

const TIMING: Record<Clip, { framesPerSecond: number; loops: boolean }> = {
  idle: { framesPerSecond: 2, loops: true },
  walk: { framesPerSecond: 14, loops: true },
  aim: { framesPerSecond: 1, loops: true },
  flinch: { framesPerSecond: 10, loops: false },
  fall: { framesPerSecond: 11, loops: false },
  work: { framesPerSecond: 5, loops: true },
  eat: { framesPerSecond: 1, loops: true },
  sleep: { framesPerSecond: 0.8, loops: true },
};

const UTENSILS: Partial<Record<Pose, string>> = { work: 'tool', eat: 'cup' };
const DEGREE = Math.PI / 180;
const RAISE_SECONDS = 0.12;
const RECOIL_SECONDS = 0.18;
const SWING = { raised: -75 * DEGREE, followThrough: 40 * DEGREE, seconds: 0.06 };

/** Runs from `from` to `to` as `progress` runs from 0 to 1, and stays there. */
function towards(from: number, to: number, progress: number): number {
  return from + (to - from) * Math.min(1, progress);
}

/** Beats once for every two frames of a clip: 1 in the middle of the first, and -1 of the second. */
function beat(clip: Clip, seconds: number): number {
  return Math.sin(Math.PI * seconds * TIMING[clip].framesPerSecond);
}

/** The angle of the arm of a figure that faces right. */
function armAngle({ pose, seconds }: Action, { droop, swung }: Arm, elevation: number): number {
  const carried = droop * DEGREE;
  switch (pose) {
    case 'aim':
      return towards(carried, elevation + (swung ? SWING.raised : 0), seconds / RAISE_SECONDS);
    case 'fire':
      return elevation + (swung ? towards(SWING.raised, SWING.followThrough, seconds / SWING.seconds) : 0);
    case 'walk':
      return carried * (1 + 0.25 * beat(pose, seconds / 4));
    case 'flinch':
      return carried - 30 * DEGREE;
    case 'work':
      return -24 * DEGREE * beat(pose, seconds);
    case 'eat':
      return (28 * beat(pose, seconds) - 14) * DEGREE;
    default:
      return carried;
  }
}

function bodyFrame({ clips }: FigureRig, { pose, seconds }: Action): BodyFrame {
  const clip = pose === 'fire' ? 'aim' : pose;
  const { framesPerSecond, loops } = TIMING[clip];
  const frames = clips[clip];
  const step = Math.floor(Math.max(0, seconds) * framesPerSecond);
  return itemAt(frames, loops ? step % frames.length : Math.min(step, frames.length - 1));
}

export function poseFigure(figure: FigureRig, action: Action): PosedFigure {
  const { pose, seconds, aim, weapon = 'bare' } = action;
  const facing = Math.cos(aim) < 0 ? -1 : 1;
  const { frame: body, shoulder } = bodyFrame(figure, action);
  if (!shoulder) return { facing, body };

  const arm = figure.arms[UTENSILS[pose] ?? weapon] ?? figure.arms.bare;
  const angle = armAngle(action, arm, Math.asin(Math.sin(aim)));
  const kick = pose === 'fire' ? towards(arm.recoil, 0, seconds / RECOIL_SECONDS) : 0;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const alongArm = (forward: number, down: number): Point => ({
    x: facing * (shoulder.x + (forward - kick) * cos - down * sin),
    y: shoulder.y + (forward - kick) * sin + down * cos,
  });
  const muzzle = alongArm(arm.muzzle.x, arm.muzzle.y);
  return { facing, body, arm: { ...alongArm(0, 0), frame: arm.frame, rotation: facing * angle, muzzle } };
}
