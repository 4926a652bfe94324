import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { answerBridge } from './answer-bridge.ts';
import { SaveStore } from './save-store.ts';
import { tempDir } from './testing/temp-dir.ts';

const hostIn = (folder) => ({ saves: new SaveStore(folder), setFullscreen: vi.fn(), quit: vi.fn() });

test.for([
  null,
  'quit',
  { method: 'deleteSave', name: 'run' },
  { method: 'writeSave', name: '../run', text: '{}' },
  { method: 'writeSave', name: 'run', text: 7 },
  { method: 'writeSave', name: 'run', text: '{}', path: 'elsewhere' },
])('%j is refused and changes nothing', async (message) => {
  const folder = tempDir();
  expect(await answerBridge(hostIn(folder), message)).toMatchObject({ ok: false });
  expect(readdirSync(folder)).toEqual([]);
});

test('a failure is a reply that carries its reason', async () => {
  expect(await answerBridge(hostIn(tempDir()), { method: 'setSaveAside', name: 'run' })).toEqual({
    ok: false,
    message: 'Could not set aside run.json: it is not there.',
  });
});

test('quitting waits for a write in progress', async () => {
  const folder = tempDir();
  const host = hostIn(folder);
  host.quit.mockImplementation(() => readdirSync(folder));
  void answerBridge(host, { method: 'writeSave', name: 'run', text: '{}' });
  await answerBridge(host, { method: 'quit' });
  expect(host.quit).toHaveReturnedWith(['run.json']);
});
