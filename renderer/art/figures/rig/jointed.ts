import type { Cutout, FigureDrawing, Piece } from '../../drawing.ts';
import { inked } from '../../kit/finish.ts';
import { afterPlacements } from '../../kit/geometry.ts';
import { INK } from '../../kit/materials.ts';
import { plate } from '../../kit/plates.ts';
import { type Frame, type Markup, type Placement, stroke } from '../../kit/svg.ts';
/** Poses a person's parts into all the frames of a figure. */
import type { Point } from '../../picture.ts';
import * as weapons from '../../weapons/index.ts';
import { type Held, heldCutout } from '../../weapons/parts/held.ts';
import { cup, emptyHand, tool } from '../../weapons/utensils.ts';
import { assembled, type Limb, type Posture } from './assembly.ts';
import { FIGURE_INK, FIGURE_SCALE } from './measures.ts';
import type { Person } from './person.ts';
import { type Stance, stancesOf } from './stances.ts';

const HIP_HEIGHT = 30;
const HEAD_TOP = 108;
const ORIGIN: Point = { x: 0, y: 0 };
const BODY_ROOM: Frame = { x: -56, y: -88, width: 104, height: 118 };
const ARM_ROOM: Frame = { x: -16, y: -34, width: 88, height: 60 };

/** The bedclothes over a sleeper, who lies along a bunk with the origin in its middle. */
const BLANKET = inked({ x: -20, y: -16, width: 40, height: 48 }, 1, [
  plate('M-14,-8 Q0,-13 14,-8 Q17,8 14,22 L-14,22 Q-17,8 -14,-8Z', 'blue'),
  plate('M-14,-8 Q0,-13 14,-8 L15,-2 Q0,-7 -15,-2Z', 'white'),
  stroke('M-8,4 q-2,8 1,16 M8,4 q2,8 -1,16', INK, 1, 0.35),
]);

interface Parts {
  leg: Cutout;
  torso: Cutout;
  head: Cutout;
  sleepingHead: Cutout;
  arm: Cutout;
  offHand: Cutout | undefined;
}

function cutOut(person: Person): Parts {
  const headRoom = { x: -46, y: -52, width: 88, height: 92 };
  const part = (frame: Frame, body: Markup, lights?: Markup): Cutout =>
    inked(frame, FIGURE_INK, body, lights);
  return {
    leg: part({ x: -14, y: -8, width: 32, height: 44 }, person.leg),
    torso: part({ x: -52, y: -64, width: 82, height: 110 }, person.torso),
    head: part(headRoom, person.head(true), person.eyeLights),
    sleepingHead: part(headRoom, person.head(false)),
    arm: part({ x: -22, y: -26, width: 56, height: 50 }, person.arm),
    offHand: person.offHand ? part({ x: 4, y: -32, width: 48, height: 78 }, person.offHand) : undefined,
  };
}

function piece(cutout: Cutout, ...placements: Placement[]): Piece {
  return { cutout, placements };
}

function posed(parts: Parts, scale: number, stance: Stance): Posture {
  const hips = [{ scale }, { x: stance.shift, y: stance.drop - HIP_HEIGHT, degrees: stance.topple }];
  const spine = [...hips, { degrees: stance.lean }];
  const chest = [...spine, { y: -15 }];
  const shoulder = [...spine, { x: -4, y: -25 }];
  const neck = [...spine, { y: -34, degrees: stance.nod }];
  const pieces = [
    piece(parts.leg, ...hips, { x: 5, y: -stance.farLift, degrees: stance.farLeg }),
    piece(parts.leg, ...hips, { x: -5, y: -stance.nearLift, degrees: stance.nearLeg }),
    piece(parts.torso, ...chest),
    piece(stance.limp ? parts.sleepingHead : parts.head, ...neck, { x: 1, y: -17 }),
    ...(parts.offHand ? [piece(parts.offHand, ...chest)] : []),
    ...(stance.limp ? [piece(parts.arm, ...shoulder, { degrees: 50 })] : []),
  ];
  const drawing = { frame: BODY_ROOM, pieces };
  return stance.limp ? { drawing } : { drawing, shoulder: afterPlacements(ORIGIN, shoulder) };
}

function asleep(parts: Parts, breath: number): Posture {
  const head = piece(parts.sleepingHead, { y: -19, degrees: -14, scale: FIGURE_SCALE });
  return { drawing: { frame: BODY_ROOM, pieces: [head, piece(BLANKET, { y: -breath })] } };
}

function holding(parts: Parts, scale: number, held: Held): Limb {
  const { muzzle, recoil, swung, droop } = held;
  return {
    drawing: { frame: ARM_ROOM, pieces: [piece(heldCutout(held), { scale }), piece(parts.arm, { scale })] },
    muzzle: afterPlacements(muzzle, [{ scale }]),
    recoil: recoil * scale,
    swung,
    droop,
  };
}

export function jointed(person: Person): FigureDrawing {
  const parts = cutOut(person);
  const scale = FIGURE_SCALE * person.stature;
  const arms = Object.entries({ ...weapons, tool, cup }).map(
    ([name, held]) => [name, holding(parts, scale, held)] as const,
  );
  return assembled(
    HEAD_TOP * scale,
    (clip) =>
      clip === 'sleep'
        ? [0, 0.8].map((breath) => asleep(parts, breath))
        : stancesOf(clip).map((stance) => posed(parts, scale, stance)),
    { bare: holding(parts, scale, emptyHand), ...Object.fromEntries(arms) },
  );
}
