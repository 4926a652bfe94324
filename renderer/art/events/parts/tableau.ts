import type { Drawing } from '../../drawing.ts';
import { finishedShip } from '../../kit/finish.ts';
import { ellipse } from '../../kit/paths.ts';
import { centredFrame, type Markup, placed, type Placement, radialFill, svgDocument } from '../../kit/svg.ts';

const FRAME = centredFrame({ width: 420, height: 300 });

/** Something in an event's picture. A ship's drawing is one. */
export interface Subject {
  /** The solid parts, back to front. They are weathered and shaded as one. */
  body: Markup;
  /** The parts that shine. They go over the body, with a glow. */
  lights: Markup;
}

/** An event's picture, drawn around the origin. Solid parts stay within 200 units across and 140 down. */
export interface Tableau extends Subject {
  /** Soft light and vapour, behind everything. */
  air: Markup;
}

/** Moves a subject, lights and all. */
export function posed(placement: Placement, { body, lights }: Subject): Subject {
  return { body: placed(placement, body), lights: placed(placement, lights) };
}

/** Makes one subject of several, back to front. */
export function group(...subjects: Subject[]): Subject {
  return { body: subjects.map(({ body }) => body), lights: subjects.map(({ lights }) => lights) };
}

export function tableau(air: Markup, ...subjects: Subject[]): Tableau {
  return { air, ...group(...subjects) };
}

/** A pool of light that fades to nothing at its edge. */
export function haze(colour: string, x = 0, y = 0, radiusX = 205, radiusY = 148): Markup {
  return radialFill(ellipse(x, y, radiusX, radiusY), {
    0: `${colour}80`,
    50: `${colour}38`,
    100: `${colour}00`,
  });
}

export function drawingOf({ air, body, lights }: Tableau): Drawing {
  return {
    width: FRAME.width,
    height: FRAME.height,
    density: 2,
    paint: () => [svgDocument(FRAME, air, placed(FRAME, finishedShip({ scale: 1, body, lights }, FRAME)))],
  };
}
