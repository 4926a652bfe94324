import type { FigureDrawing } from '../../drawing.ts';
import { inked } from '../../kit/finish.ts';
import { afterPlacements } from '../../kit/geometry.ts';
import { centredFrame, type Frame, type Markup, repeat } from '../../kit/svg.ts';
import type { Clip, Point } from '../../picture.ts';
import { assembled, type Posture } from './assembly.ts';
import { FIGURE_INK, FIGURE_SCALE } from './measures.ts';

/** A machine's parts, in a person's units, with the floor beneath it at the origin. */
export interface Machine {
  body: Markup;
  lights: Markup;
  /** The gun is drawn around its mount, pointing right. */
  gun: Markup;
  gunLights: Markup;
  mount: Point;
  muzzle: Point;
  /** How far it floats above the floor. It drops when wrecked. */
  hover: number;
  height: number;
}

const BODY_ROOM: Frame = { x: -48, y: -84, width: 96, height: 100 };
const GUN_ROOM: Frame = { x: -36, y: -32, width: 100, height: 58 };
const FRAME_ROOM: Frame = { x: -36, y: -64, width: 76, height: 84 };
const BOBS = 6;

export function mechanised(machine: Machine): FigureDrawing {
  const { mount, hover } = machine;
  const size = { scale: FIGURE_SCALE };
  const body = inked(BODY_ROOM, FIGURE_INK, machine.body, machine.lights);
  const deadBody = inked(BODY_ROOM, FIGURE_INK, machine.body);
  const liveGun = inked(GUN_ROOM, FIGURE_INK, machine.gun, machine.gunLights);
  const deadGun = inked(GUN_ROOM, FIGURE_INK, machine.gun);

  const running = (rise: number, degrees: number): Posture => {
    const placements = [size, { y: -hover - rise, degrees }];
    const drawing = { frame: FRAME_ROOM, pieces: [{ cutout: body, placements }] };
    return { drawing, shoulder: afterPlacements(mount, placements) };
  };
  const stopped = (collapse: number): Posture => {
    const placements = [size, { y: -hover * (1 - collapse), degrees: -26 * collapse }];
    const slump = {
      x: mount.x + 8 * collapse,
      y: mount.y * (1 - 0.3 * collapse),
      degrees: 15 + 35 * collapse,
    };
    const pieces = [
      { cutout: deadBody, placements },
      { cutout: deadGun, placements: [...placements, slump] },
    ];
    return { drawing: { frame: FRAME_ROOM, pieces } };
  };
  const posturesOf = (clip: Clip): Posture[] => {
    if (clip === 'fall') return [0.3, 0.7, 1].map(stopped);
    if (clip === 'sleep') return [stopped(0)];
    if (clip === 'flinch') return [running(0, -9), running(0, -4)];
    if (hover === 0 || (clip !== 'idle' && clip !== 'walk')) return [running(0, 0)];
    return repeat(BOBS, (bob) => running(3 * Math.sin((2 * Math.PI * bob) / BOBS), clip === 'walk' ? 9 : 0));
  };

  return assembled((machine.height + hover) * FIGURE_SCALE, posturesOf, {
    bare: {
      drawing: {
        frame: centredFrame({ width: 76, height: 40 }),
        pieces: [{ cutout: liveGun, placements: [size] }],
      },
      muzzle: afterPlacements(machine.muzzle, [size]),
      recoil: 3,
      swung: false,
      droop: 0,
    },
  });
}
