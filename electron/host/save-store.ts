import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import PQueue from 'p-queue';
import type { SaveName } from '../../shared/bridge.ts';
import { renameDurably, writeDurably } from './durable-files.ts';
import { errorCode, reasonFor } from './file-errors.ts';

export const MAX_SAVE_MEGABYTES = 16;
export const MAX_SAVE_BYTES = MAX_SAVE_MEGABYTES * 1024 * 1024;

/** The saves in one folder. Calls take effect in order, and reject with a message for the player. */
export class SaveStore {
  readonly #folder: string;
  readonly #queue = new PQueue({ concurrency: 1 });

  constructor(folder: string) {
    this.#folder = folder;
  }

  get isBusy(): boolean {
    return this.#queue.size + this.#queue.pending > 0;
  }

  whenIdle(): Promise<void> {
    return this.#queue.onIdle();
  }

  read(name: SaveName): Promise<string | null> {
    return this.#inTurn('read', name, async (path) => {
      try {
        checkSize((await stat(path)).size);
        // Unlike Buffer, TextDecoder drops the byte order mark that Windows editors add.
        return new TextDecoder().decode(await readFile(path));
      } catch (error) {
        if (errorCode(error) === 'ENOENT') return null;
        throw error;
      }
    });
  }

  write(name: SaveName, text: string): Promise<void> {
    return this.#inTurn('save', name, async (path) => {
      checkSize(Buffer.byteLength(text));
      await writeDurably(path, text);
    });
  }

  /** Gives the save a file name that nothing writes to, and returns that name. */
  setAside(name: SaveName): Promise<string> {
    return this.#inTurn('set aside', name, async (path) => {
      const aside = this.#unusedAsidePath(name);
      await renameDurably(path, aside);
      return basename(aside);
    });
  }

  #unusedAsidePath(name: SaveName): string {
    for (let number = 1; ; number++) {
      const path = join(this.#folder, `${name}.unreadable-${number}.json`);
      if (!existsSync(path)) return path;
    }
  }

  async #inTurn<Result>(
    verb: string,
    name: SaveName,
    task: (path: string) => Promise<Result>,
  ): Promise<Result> {
    const file = `${name}.json`;
    try {
      return await this.#queue.add(() => task(join(this.#folder, file)));
    } catch (cause) {
      throw new Error(`Could not ${verb} ${file}: ${reasonFor(cause)}.`, { cause });
    }
  }
}

function checkSize(bytes: number): void {
  if (bytes > MAX_SAVE_BYTES) throw new Error(`it is larger than ${MAX_SAVE_MEGABYTES} MB`);
}
