import Phaser from 'phaser';
import type { PaletteColour } from '../../art/palette.ts';
import type { Point } from '../../director/layout.ts';

export type LightShape = 'glow' | 'flame' | 'beam' | 'ring' | 'spark' | 'bolt' | 'bubble';

export interface LightSpec {
  readonly shape: LightShape;
  readonly colour: PaletteColour;
  readonly at: Point;
  readonly width: number;
  /** The same as the width, by default. */
  readonly height?: number;
}

/** An additive sprite: the stand-in for bloom that both renderers can draw. */
export function addLight(
  scene: Phaser.Scene,
  { shape, colour, at, width, height }: LightSpec,
): Phaser.GameObjects.Image {
  return scene.add
    .image(at.x, at.y, `${shape}-${colour}`)
    .setDisplaySize(width, height ?? width)
    .setBlendMode(Phaser.BlendModes.ADD);
}
