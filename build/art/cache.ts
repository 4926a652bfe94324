import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { writeFile } from 'atomically';
import type { Sharp } from 'sharp';

export const CACHE_FOLDER = path.resolve(import.meta.dirname, '../../.cache/art');

/** Saves an image as WebP, and gives the file's path within the cache folder. */
export type Store = (image: Sharp, variant?: string) => Promise<string>;

/** Bakes a picture, unless one with the same name and fingerprint is already in the cache. */
export async function cached<Baked>(
  name: string,
  fingerprint: string,
  bake: (store: Store) => Promise<Baked>,
): Promise<Baked> {
  const entry = hash('sha256', name + fingerprint).slice(0, 16);
  const record = path.join(CACHE_FOLDER, entry, 'picture.json');
  if (existsSync(record)) return JSON.parse(await readFile(record, 'utf8')) as Baked;

  const baked = await bake(async (image, variant) => {
    const file = `${entry}/${variant ? `${name}-${variant}` : name}.webp`;
    // More effort takes over three times as long, to save a twentieth of the bytes.
    const bytes = await image.webp({ quality: 95, effort: 0 }).toBuffer();
    await writeFile(path.join(CACHE_FOLDER, file), bytes, { fsync: false });
    return file;
  });
  // The record goes last, so that an interrupted bake is done again.
  await writeFile(record, JSON.stringify(baked), { fsync: false });
  return baked;
}
