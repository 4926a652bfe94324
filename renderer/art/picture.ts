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
