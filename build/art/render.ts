import sharp, { type Sharp } from 'sharp';
import type { Drawing, Layer } from '../../renderer/art/drawing.ts';

/** The resolution at which sharp gives an SVG unit one pixel. */
const SVG_DOTS_PER_INCH = 72;

export function openLayer(layer: Layer, density: number): Sharp {
  if (typeof layer === 'string') return sharp(Buffer.from(layer), { density: SVG_DOTS_PER_INCH * density });
  return sharp(layer.pixels, { raw: { width: layer.width, height: layer.height, channels: 4 } });
}

/** Flattens a drawing's layers into one image. */
export async function render({ width, height, density, paint }: Drawing): Promise<Sharp> {
  const raw = { width: width * density, height: height * density, channels: 4 } as const;
  const [bottom, ...others] = await Promise.all(
    paint().map((layer) =>
      openLayer(layer, density).resize(raw.width, raw.height, { fit: 'fill' }).raw().toBuffer(),
    ),
  );
  return sharp(bottom, { raw }).composite(others.map((input) => ({ input, raw })));
}
