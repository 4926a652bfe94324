import type { Collage, FigureDrawing } from '../../drawing.ts';
/** Names a figure's frames, and records how they fit together. */
import type { Arm, BodyFrame, Clip } from '../../picture.ts';
import { FIGURE_DENSITY } from './measures.ts';

export interface Posture extends Omit<BodyFrame, 'frame'> {
  drawing: Collage;
}

export interface Limb extends Omit<Arm, 'frame'> {
  drawing: Collage;
}

export function assembled(
  height: number,
  posturesOf: (clip: Clip) => Posture[],
  limbs: { bare: Limb } & Record<string, Limb>,
): FigureDrawing {
  const frames: FigureDrawing['frames'] = {};
  const clip = (name: Clip): BodyFrame[] =>
    posturesOf(name).map(({ drawing, ...joints }, index) => {
      frames[`${name}-${index}`] = drawing;
      return { ...joints, frame: `${name}-${index}` };
    });
  const arm = (name: string, { drawing, ...handling }: Limb): Arm => {
    frames[`arm-${name}`] = drawing;
    return { ...handling, frame: `arm-${name}` };
  };
  const { bare, ...others } = limbs;
  return {
    density: FIGURE_DENSITY,
    frames,
    height,
    clips: {
      idle: clip('idle'),
      walk: clip('walk'),
      aim: clip('aim'),
      flinch: clip('flinch'),
      fall: clip('fall'),
      work: clip('work'),
      eat: clip('eat'),
      sleep: clip('sleep'),
    },
    arms: {
      bare: arm('bare', bare),
      ...Object.fromEntries(Object.entries(others).map(([name, limb]) => [name, arm(name, limb)])),
    },
  };
}
