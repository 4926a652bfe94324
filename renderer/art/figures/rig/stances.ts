import { repeat } from '../../kit/svg.ts';
import type { Clip } from '../../picture.ts';

/** A body's joints at one moment. Angles are in degrees, clockwise, so a leg's is positive when it trails. */
export interface Stance {
  nearLeg: number;
  farLeg: number;
  /** How far each foot is raised. */
  nearLift: number;
  farLift: number;
  lean: number;
  nod: number;
  /** How far the hips sink, and move forward. */
  drop: number;
  shift: number;
  /** The turn of the whole body about the hips. */
  topple: number;
  /** Whether the eyes are shut and the arm hangs empty. */
  limp: boolean;
}

const STANDING: Stance = {
  nearLeg: 7,
  farLeg: -6,
  nearLift: 0,
  farLift: 0,
  lean: 0,
  nod: 0,
  drop: 0,
  shift: 0,
  topple: 0,
  limp: false,
};

const WALK_FRAMES = 8;

function stride(frame: number): Partial<Stance> {
  const phase = (2 * Math.PI * frame) / WALK_FRAMES;
  const [swing, passing] = [Math.cos(phase), Math.sin(phase)];
  return {
    nearLeg: 4 + 38 * swing,
    farLeg: 4 - 38 * swing,
    nearLift: 7 * Math.max(0, passing),
    farLift: 7 * Math.max(0, -passing),
    drop: 4 * swing ** 2 - 1,
    lean: 7,
    nod: -4 + 2 * swing ** 2,
  };
}

const BRACED = { nearLeg: 24, farLeg: -21, drop: 2 };
const STOOPED = { nearLeg: 20, farLeg: -16, drop: 3 };

const CHANGES: Record<Exclude<Clip, 'sleep'>, Partial<Stance>[]> = {
  idle: [{}, { drop: 1.2, nod: 1.5 }],
  walk: repeat(WALK_FRAMES, stride),
  aim: [{ ...BRACED, lean: 3 }],
  flinch: [
    { nearLeg: 14, farLeg: -32, lean: -15, nod: -12, shift: -5, drop: 2 },
    { ...BRACED, lean: -6, nod: -4, shift: -2 },
  ],
  fall: [
    { topple: -22, farLeg: -24, nod: -14, shift: -2, drop: 1, limp: true },
    { topple: -58, farLeg: -26, nearLeg: -4, nod: 10, shift: 6, drop: 9, limp: true },
    { topple: -94, farLeg: -30, nearLeg: -10, nod: -6, shift: 16, drop: 22, limp: true },
    { topple: -86, farLeg: -12, nearLeg: 4, nod: 12, shift: 18, drop: 22, limp: true },
  ],
  work: [
    { ...STOOPED, lean: 8, nod: 6 },
    { ...STOOPED, lean: 13, nod: 8, drop: 4 },
  ],
  eat: [{ nod: 7 }, { nod: -8, lean: -3 }],
};

export function stancesOf(clip: keyof typeof CHANGES): Stance[] {
  return CHANGES[clip].map((change) => ({ ...STANDING, ...change }));
}
