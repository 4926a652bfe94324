import potpack from 'potpack';
import sharp, { type Sharp } from 'sharp';
import type { AtlasDrawing, Collage, Cutout } from '../../renderer/art/drawing.ts';
import { element, type Markup, placed, svgDocument } from '../../renderer/art/kit/svg.ts';
import type { Atlas, AtlasFrame, Point } from '../../renderer/art/picture.ts';
import type { Store } from './cache.ts';
import { renderLayer } from './render.ts';

/** Clear pixels between frames, so that a shrunken frame does not pick up its neighbour. */
const GUTTER = 4;
const CHANNELS = 4;
/** A little finer than the pieces of a figure end up, so that turning them does not blur them. */
const PIECE_DENSITY = 2;

/** The part of a rendered frame that has anything in it. */
interface Trimmed {
  pixels: Buffer;
  width: number;
  height: number;
  /** The drawing's origin, in pixels from the top left. */
  origin: Point;
}

function crop(pixels: Buffer, stride: number, origin: Point): Trimmed {
  let [left, right, top, bottom] = [stride, 0, Infinity, 0];
  for (let y = 0, alpha = CHANNELS - 1; alpha < pixels.length; y++) {
    for (let x = 0; x < stride; x++, alpha += CHANNELS) {
      if (pixels[alpha] === 0) continue;
      if (x < left) left = x;
      if (x >= right) right = x + 1;
      if (y < top) top = y;
      bottom = y + 1;
    }
  }
  if (bottom === 0) return { pixels: Buffer.alloc(CHANNELS), width: 1, height: 1, origin };
  const rows = Array.from({ length: bottom - top }, (_, row) =>
    pixels.subarray(((top + row) * stride + left) * CHANNELS, ((top + row) * stride + right) * CHANNELS),
  );
  return {
    pixels: Buffer.concat(rows),
    width: right - left,
    height: bottom - top,
    origin: { x: origin.x - left, y: origin.y - top },
  };
}

async function renderTrimmed({ frame, layer }: Cutout, density: number): Promise<Trimmed> {
  const pixels = await renderLayer(layer, frame, density);
  return crop(pixels, frame.width * density, { x: -frame.x * density, y: -frame.y * density });
}

function imageOf({ pixels, width, height }: Omit<Trimmed, 'origin'>): Sharp {
  return sharp(pixels, { raw: { width, height, channels: CHANNELS } });
}

async function embedded(cutout: Cutout): Promise<Markup> {
  const trimmed = await renderTrimmed(cutout, PIECE_DENSITY);
  const png = await imageOf(trimmed).png({ compressionLevel: 1 }).toBuffer();
  const { width, height, origin } = trimmed;
  const href = `data:image/png;base64,${png.toString('base64')}`;
  return placed(
    { scale: 1 / PIECE_DENSITY },
    element('image', { x: -origin.x, y: -origin.y, width, height, href }),
  );
}

/** Shared by every atlas, since all the figures hold the same weapons. */
const renderedPieces = new Map<Cutout['layer'], Promise<Markup>>();

async function pasted({ frame, pieces }: Collage): Promise<Cutout> {
  const images = pieces.map(async ({ cutout, placements }) =>
    placements.reduceRight<Markup>(
      (inner, placement) => placed(placement, inner),
      await renderedPieces.getOrInsertComputed(cutout.layer, () => embedded(cutout)),
    ),
  );
  return { frame, layer: svgDocument(frame, await Promise.all(images)) };
}

/** Renders each frame, trims it, and packs them all into one image. */
export async function bakeAtlas({ density, frames }: AtlasDrawing, store: Store): Promise<Atlas> {
  const boxes = await Promise.all(
    Object.entries(frames).map(async ([name, drawing]) => {
      const image = await renderTrimmed('pieces' in drawing ? await pasted(drawing) : drawing, density);
      return { name, image, x: 0, y: 0, w: image.width + GUTTER, h: image.height + GUTTER };
    }),
  );
  const { w: width, h: height } = potpack([...boxes]);
  const pixels = Buffer.alloc(width * height * CHANNELS);
  const table: Record<string, AtlasFrame> = {};
  for (const { name, image, ...box } of boxes) {
    const frame = { x: box.x + GUTTER / 2, y: box.y + GUTTER / 2, w: image.width, h: image.height };
    const rowLength = frame.w * CHANNELS;
    for (let row = 0; row < frame.h; row++) {
      image.pixels.copy(
        pixels,
        ((frame.y + row) * width + frame.x) * CHANNELS,
        row * rowLength,
        (row + 1) * rowLength,
      );
    }
    table[name] = { frame, pivot: { x: image.origin.x / frame.w, y: image.origin.y / frame.h } };
  }
  return { url: await store(imageOf({ pixels, width, height })), density, frames: table };
}
