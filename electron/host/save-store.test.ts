import fs, { readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { MAX_SAVE_BYTES, SaveStore } from './save-store.ts';
import { tempDir } from './testing/temp-dir.ts';

test('a missing save is null, even when its folder is missing too', async () => {
  expect(await new SaveStore(join(tempDir(), 'new')).read('run')).toBeNull();
});

test('a write makes its folder and leaves only the save in it', async () => {
  const folder = join(tempDir(), 'a', 'b');
  await new SaveStore(folder).write('run', '{"pilot":"Zoë 🚀"}');
  expect(readdirSync(folder)).toEqual(['run.json']);
  expect(await new SaveStore(folder).read('run')).toBe('{"pilot":"Zoë 🚀"}');
});

test('a byte order mark is dropped', async () => {
  expect(await new SaveStore(tempDir({ 'run.json': '\uFEFF{}' })).read('run')).toBe('{}');
});

test('calls take effect in the order made', async () => {
  const store = new SaveStore(tempDir());
  const results = await Promise.all([
    store.write('run', 'x'.repeat(1_000_000)),
    store.write('run', 'second'),
    store.read('run'),
    store.setAside('run'),
    store.read('run'),
  ]);
  expect(results.slice(2)).toEqual(['second', 'run.unreadable-1.json', null]);
});

test('a save that was set aside is never overwritten', async () => {
  const folder = tempDir({ 'run.json': 'newer', 'run.unreadable-1.json': 'older' });
  expect(await new SaveStore(folder).setAside('run')).toBe('run.unreadable-2.json');
  const texts = readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8'));
  expect(texts).toEqual(['older', 'newer']);
});

test('a disk that fills in mid-write keeps the old save, and a later write works', async () => {
  const store = new SaveStore(tempDir({ 'run.json': 'old' }));
  const diskFull = Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
  vi.spyOn(fs, 'write')
    .mockImplementationOnce((file, bytes, ...rest) =>
      rest.at(-1)(null, fs.writeSync(file, bytes, 0, 2), bytes),
    )
    .mockImplementationOnce((...args) => args.at(-1)(diskFull));
  await expect(store.write('run', 'newer')).rejects.toThrow('Could not save run.json: the disk is full.');
  expect(await store.read('run')).toBe('old');
  await store.write('run', 'newest');
  expect(await store.read('run')).toBe('newest');
});

test('the size limit counts bytes, and a refusal keeps the old save', async () => {
  const store = new SaveStore(tempDir({ 'run.json': 'old' }));
  await expect(store.write('run', 'é'.repeat(MAX_SAVE_BYTES / 2 + 1))).rejects.toThrow('larger than 16 MB');
  expect(await store.read('run')).toBe('old');
});

test('an oversized file is refused', async () => {
  const folder = tempDir({ 'run.json': '' });
  truncateSync(join(folder, 'run.json'), MAX_SAVE_BYTES + 1);
  await expect(new SaveStore(folder).read('run')).rejects.toThrow('larger than 16 MB');
});

test('a save that cannot be read is not mistaken for a missing one', async () => {
  const store = new SaveStore(tempDir({ 'run.json/inner': '' }));
  await expect(store.read('run')).rejects.toThrow('Could not read run.json: a folder is in its place.');
});
