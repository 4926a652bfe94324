import Phaser from 'phaser';
import { PALETTE, type PaletteColour } from '../../art/palette.ts';

/** A colour of the palette, as Phaser's graphics take it. */
export function ink(colour: PaletteColour): number {
  return Phaser.Display.Color.HexStringToColor(PALETTE[colour]).color;
}

export const OUTLINE = 0x05060f;
