import { mkdir, open, rename } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Readable } from 'node:stream';
import { writeFile } from 'atomically';
import { errorCode } from './file-errors.ts';

/** How long to retry a file that something else, such as a virus scanner, has locked. */
const LOCK_PATIENCE_MS = 2000;

/** What file systems that cannot sync a folder answer, network shares among them. */
const SYNC_UNSUPPORTED = new Set(['EINVAL', 'ENOTSUP']);

/** Leaves either the whole old file or the whole new one, and resolves once the new one is on disk. */
export async function writeDurably(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  // Given a string on a full disk, `atomically` keeps half of it and reports success. A stream fails properly.
  await writeFile(path, Readable.from([text]), { timeout: LOCK_PATIENCE_MS });
  await syncFolder(dirname(path));
}

export async function renameDurably(from: string, to: string): Promise<void> {
  await rename(from, to);
  await syncFolder(dirname(to));
}

/** Until its folder is synced, a power cut can undo a rename. */
async function syncFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  await using folder = await open(path);
  try {
    await folder.sync();
  } catch (error) {
    if (!SYNC_UNSUPPORTED.has(errorCode(error))) throw error;
  }
}
