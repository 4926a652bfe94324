import sharp, { type Sharp } from 'sharp';
import type { Drawing, Layer } from '../../renderer/art/drawing.ts';
import type { Size } from '../../renderer/art/picture.ts';

/** The resolution at which sharp gives an SVG unit one pixel. */
const SVG_DOTS_PER_INCH = 72;

export function openLayer(layer: Layer, density: number): Sharp {
  if (typeof layer === 'string') return sharp(Buffer.from(layer), { density: SVG_DOTS_PER_INCH * density });
  return sharp(layer.pixels, { raw: { width: layer.width, height: layer.height, channels: 4 } });
}

/** A layer's RGBA bytes, stretched over a size in layout pixels. */
export function renderLayer(layer: Layer, { width, height }: Size, density: number): Promise<Buffer> {
  return openLayer(layer, density)
    .resize(width * density, height * density, { fit: 'fill' })
    .raw()
    .toBuffer();
}

/** Flattens a drawing's layers into one image. */
export async function render({ width, height, density, paint }: Drawing): Promise<Sharp> {
  const raw = { width: width * density, height: height * density, channels: 4 } as const;
  const [bottom, ...others] = await Promise.all(
    paint().map((layer) => renderLayer(layer, { width, height }, density)),
  );
  return sharp(bottom, { raw }).composite(others.map((input) => ({ input, raw })));
}
