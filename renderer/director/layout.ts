export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Every position is in this frame, which is scaled to fit the window and centred in it. */
export const LAYOUT = { width: 1280, height: 720 } as const;
