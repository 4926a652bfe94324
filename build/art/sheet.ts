/** Writes a contact sheet of all the art, at the size it has in the game. */
import path from 'node:path';
import sharp, { type OverlayOptions, type Sharp } from 'sharp';
import { type Pose, poseFigure } from '../../renderer/art/deck/pose.ts';
import { ICONS } from '../../renderer/art/icons.ts';
import { rectangle } from '../../renderer/art/kit/paths.ts';
import { element, fill, type Frame, type Markup, placed, svgDocument } from '../../renderer/art/kit/svg.ts';
import type { Atlas, FigurePicture, Picture, Size } from '../../renderer/art/picture.ts';
import { bakeArt } from './bake.ts';
import { CACHE_FOLDER } from './cache.ts';
import { openLayer } from './render.ts';

const SHEET = path.join(CACHE_FOLDER, '../art-sheet.png');
const WIDTH = 2600;
const GAP = 12;
const MOMENTS: [Pose, ...seconds: number[]][] = [
  ['idle', 0],
  ['walk', 0, 0.15, 0.3, 0.45],
  ['fire', 0],
  ['flinch', 0],
  ['fall', 0, 0.1, 1],
  ['work', 0.1, 0.3],
  ['eat', 0.5, 1.5],
  ['sleep', 0],
];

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

async function pngTile(image: Sharp): Promise<Tile> {
  const { data, info } = await image.png().toBuffer({ resolveWithObject: true });
  return { input: data, width: info.width, height: info.height };
}

/** Every frame of an atlas, each as SVG with its pivot on the origin. */
async function unpack({ url, density, frames }: Atlas): Promise<Map<string, { image: Markup; box: Frame }>> {
  const { data, info } = await sharp(path.join(CACHE_FOLDER, url))
    .raw()
    .toBuffer({ resolveWithObject: true });
  const entries = Object.entries(frames).map(async ([name, { frame, pivot }]) => {
    const png = await sharp(data, { raw: info })
      .extract({ left: frame.x, top: frame.y, width: frame.w, height: frame.h })
      .png()
      .toBuffer();
    const [width, height] = [frame.w / density, frame.h / density];
    const box = { x: -pivot.x * width, y: -pivot.y * height, width, height };
    return [
      name,
      { box, image: element('image', { ...box, href: `data:image/png;base64,${png.toString('base64')}` }) },
    ] as const;
  });
  return new Map(await Promise.all(entries));
}

async function atlasTiles(atlas: Atlas): Promise<Promise<Tile>[]> {
  const frames = [...(await unpack(atlas)).values()].toSorted(
    (first, second) => second.box.height - first.box.height,
  );
  return frames.map(({ image, box }) => pngTile(openLayer(svgDocument(box, image), 1)));
}

/** A figure as the scene poses it: with each weapon, in each pose, and last in grey. */
async function figureTiles(figure: FigurePicture): Promise<Promise<Tile>[]> {
  const frames = await unpack(figure);
  const posed = (pose: Pose, seconds: number, weapon = 'carbine'): Sharp => {
    const { body, arm } = poseFigure(figure, { pose, seconds, aim: 0, weapon });
    const limb = arm
      ? placed({ ...arm, degrees: (arm.rotation * 180) / Math.PI }, frames.get(arm.frame)?.image ?? [])
      : [];
    const floor = fill(rectangle(-50, -90, 120, 120), '#454866');
    return openLayer(
      svgDocument({ x: -42, y: -80, width: 88, height: 106 }, floor, frames.get(body)?.image ?? [], limb),
      1,
    );
  };
  return [
    ...Object.keys(art.weaponCards).map((weapon) => posed('aim', 1, weapon)),
    ...MOMENTS.flatMap(([pose, ...times]) => times.map((seconds) => posed(pose, seconds))),
    posed('idle', 0).greyscale(),
  ].map(pngTile);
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
  Object.values(art.mapArt).map((symbol) => pictureTile(symbol)),
  Object.values(art.sprites).map((sprite) => pictureTile(sprite)),
  [...Object.values(art.portraits), ...Object.values(art.weaponCards)].map((picture) => pictureTile(picture)),
  Object.values(art.eventArt).map((picture) => pictureTile(picture)),
  ...[120, 40].map((size) =>
    Object.values(art.moduleArt).map(({ url }) => pictureTile({ url, width: size, height: size })),
  ),
  ...(await Promise.all(Object.values(art.figures).map(figureTiles))),
  await atlasTiles(art.props),
  await atlasTiles(art.deckTiles),
];
const { overlays, height } = layOut(await Promise.all(sections.map((tiles) => Promise.all(tiles))));
await sharp({ create: { width: WIDTH, height, channels: 3, background: '#0d1124' } })
  .composite(overlays)
  .toFile(SHEET);
console.log(SHEET);
