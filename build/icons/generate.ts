/** Writes the app's icon beside this file, in the format of each platform. */
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { IconIcns, IconIco } from '@shockpkg/icon-encoder';
import sharp from 'sharp';
import { render } from '../art/render.ts';
import { emblem } from './emblem.ts';

const WINDOWS_SIZES = [256, 128, 64, 48, 32, 24, 16];
/** The size of each type of entry in an ICNS file. */
const MAC_SIZES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic13: 256, ic09: 512, ic14: 512, ic10: 1024 };

const master = await (await render(emblem)).png().toBuffer();

function pngAt(size: number): Promise<Buffer> {
  return sharp(master).resize(size).png({ compressionLevel: 9, adaptiveFiltering: true }).toBuffer();
}

const ico = new IconIco();
for (const size of WINDOWS_SIZES) await ico.addFromPng(await pngAt(size));

const icns = new IconIcns();
for (const [type, size] of Object.entries(MAC_SIZES)) await icns.addFromPng(await pngAt(size), [type], true);

await writeFile(path.join(import.meta.dirname, 'icon.png'), await pngAt(1024));
await writeFile(path.join(import.meta.dirname, 'icon.ico'), ico.encode());
await writeFile(path.join(import.meta.dirname, 'icon.icns'), icns.encode());
