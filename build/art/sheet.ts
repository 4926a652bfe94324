/** Writes a contact sheet of all the art, at the size it has in the game. */
import path from 'node:path';
import sharp, { type OverlayOptions } from 'sharp';
import { ICONS } from '../../renderer/art/icons.ts';
import { fill, svgDocument } from '../../renderer/art/kit/svg.ts';
import type { Picture, Size } from '../../renderer/art/picture.ts';
import { bakeArt } from './bake.ts';
import { CACHE_FOLDER } from './cache.ts';
import { openLayer } from './render.ts';

const SHEET = path.join(CACHE_FOLDER, '../art-sheet.png');
const WIDTH = 2600;
const GAP = 12;

interface Tile extends Size {
  input: Buffer;
}

async function pictureTile({ url, width, height }: Picture, grey = false): Promise<Tile> {
  const image = sharp(path.join(CACHE_FOLDER, url)).resize(width, height).greyscale(grey);
  return { width, height, input: await image.png().toBuffer() };
}

async function iconTile(outline: string, size: number): Promise<Tile> {
  const icon = svgDocument({ x: 0, y: 0, width: 24, height: 24 }, fill(outline, '#e9f1ff'));
  return {
    width: 36,
    height: size,
    input: await openLayer(icon, size / 24)
      .png()
      .toBuffer(),
  };
}

/** Flows tiles into rows, as words are set, with each section on a new row. */
function layOut(sections: Tile[][]): { overlays: OverlayOptions[]; height: number } {
  const overlays: OverlayOptions[] = [];
  let [left, top, bottom] = [GAP, GAP, GAP];
  for (const section of sections) {
    for (const [index, { input, width, height }] of section.entries()) {
      if (index === 0 || left + width > WIDTH) [left, top] = [GAP, bottom];
      overlays.push({ input, left, top });
      left += width + GAP;
      bottom = Math.max(bottom, top + height + GAP);
    }
  }
  return { overlays, height: bottom };
}

const art = await bakeArt();
const ships = Object.values(art.ships).toSorted((first, second) => second.height - first.height);
const sections = [
  ...[false, true].map((grey) => ships.map((ship) => pictureTile(ship, grey))),
  ...[36, 14].map((size) => Object.values(ICONS).map((outline) => iconTile(outline, size))),
  [art.logo, ...Object.values(art.skies)].map((picture) => pictureTile(picture)),
  Object.values(art.sprites).map((sprite) => pictureTile(sprite)),
];
const { overlays, height } = layOut(await Promise.all(sections.map((tiles) => Promise.all(tiles))));
await sharp({ create: { width: WIDTH, height, channels: 3, background: '#0d1124' } })
  .composite(overlays)
  .toFile(SHEET);
console.log(SHEET);
