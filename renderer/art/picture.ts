/** What the game receives from the baker. Lengths are in layout pixels; the files are denser. */

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Where an engine's plume starts, and how wide it is there. */
export interface Jet extends Point {
  size: number;
}

/** A big glow for the stage to pulse. Its size is its diameter. */
export interface Lamp extends Point {
  size: number;
  colour: string;
}

/** The places on a ship where the stage attaches effects. */
export interface Fittings {
  jets: Jet[];
  /** Where shots leave. There is at least one. */
  muzzles: Point[];
  lamps: Lamp[];
}

export interface Picture extends Size {
  url: string;
}

/** A ship facing right, with its fittings relative to the picture's centre. */
export interface ShipPicture extends Picture, Fittings {
  /** The solid body's box, centred in the picture. The margin around it holds only glow. */
  hull: Size;
  /** The address of a small copy, cropped to the hull. */
  thumbnail: string;
}

export interface SkyPicture extends Picture {
  /** Where the stage adds the flare that seems to light the clouds. */
  sun: Point;
}

export interface AtlasFrame {
  /** In file pixels. */
  frame: { x: number; y: number; w: number; h: number };
  /** As fractions of the frame's size. */
  pivot: Point;
}

/** Many pictures in one file. It is also Phaser's "JSON hash", so `load.atlas` takes it as it is. */
export interface Atlas {
  url: string;
  /** File pixels for each layout pixel. */
  density: number;
  frames: Record<string, AtlasFrame>;
}

/** The runs of body frames that every figure has. */
export type Clip = 'idle' | 'walk' | 'aim' | 'flinch' | 'fall' | 'work' | 'eat' | 'sleep';

export interface BodyFrame {
  frame: string;
  /** Where the arm turns, from the feet. A frame without one needs no arm. */
  shoulder?: Point;
}

export interface Arm {
  frame: string;
  /** From the shoulder, with the arm level. */
  muzzle: Point;
  /** How far a shot drives the arm back. */
  recoil: number;
  /** Whether it strikes with a swing, and not a shot. */
  swung: boolean;
  /** How many degrees below level it is carried. */
  droop: number;
}

/** How a figure's frames fit together. It faces right, with its feet at the origin. */
export interface FigureRig {
  clips: Record<Clip, BodyFrame[]>;
  /** By what the hand holds. A machine has only `bare`, which is its own gun. */
  arms: { bare: Arm } & Record<string, Arm>;
  /** From the feet to the top of the head. */
  height: number;
}

export interface FigurePicture extends Atlas, FigureRig {}
