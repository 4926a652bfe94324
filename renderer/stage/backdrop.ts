import { skyPicture, spritePicture } from '../art/lookup.ts';
import { decode, paint } from './textures.ts';
import type { Viewport } from './viewport.ts';

/** The sun's halo, core and lens streak: sprite, width, height and strength. */
const FLARE = [
  ['glow-sun', 420, 420, 0.8],
  ['glow-white', 110, 110, 1],
  ['glow-white', 50, 50, 1],
  ['glow-sun', 760, 12, 0.9],
] as const;

/** A sky that covers the whole canvas, pixel for pixel, with its flare. Each frame then costs one plain copy. */
export async function paintBackdrop(key: string, { width, height }: Viewport): Promise<HTMLCanvasElement> {
  const sky = skyPicture(key);
  const scale = Math.max(width / sky.width, height / sky.height);
  const [clouds, flares] = await Promise.all([
    decode(sky, scale),
    Promise.all(
      FLARE.map(async ([sprite, ...size]) => ({ glow: await decode(spritePicture(sprite), 1), size })),
    ),
  ]);
  return paint(width, height, (context) => {
    context.translate(Math.round((width - clouds.width) / 2), Math.round((height - clouds.height) / 2));
    context.drawImage(clouds, 0, 0);
    clouds.close();
    context.scale(scale, scale);
    context.globalCompositeOperation = 'lighter';
    for (const { glow, size } of flares) {
      const [across, down, strength] = size;
      context.globalAlpha = strength;
      context.drawImage(glow, sky.sun.x - across / 2, sky.sun.y - down / 2, across, down);
      glow.close();
    }
  });
}
