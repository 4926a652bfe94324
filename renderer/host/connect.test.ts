import { expect, onTestFinished, test, vi } from 'vitest';
import { tempDir } from '../../electron/host/testing/temp-dir.ts';
import { startLoopbackHost } from '../../electron/loopback/server.ts';
import { BRIDGE_NAME } from '../../shared/bridge-name.ts';
import { connectToHost } from './connect.ts';

function connectIn(globals) {
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  onTestFinished(() => void vi.unstubAllGlobals());
  return connectToHost();
}

async function connectToLoopback() {
  const host = await startLoopbackHost({ pageDir: tempDir(), dataDir: tempDir() });
  onTestFinished(() => host.stop());
  return connectIn({ window: { location: { href: host.url } } });
}

test('saves travel to the loopback host and back, in the order of the calls', async () => {
  const bridge = await connectToLoopback();
  const results = await Promise.all([
    bridge.readSave('run'),
    bridge.writeSave('run', 'x'.repeat(2_000_000)),
    bridge.writeSave('run', 'last'),
    bridge.readSave('run'),
    bridge.setSaveAside('run'),
  ]);
  expect(results).toEqual([null, undefined, undefined, 'last', 'run.unreadable-1.json']);
});

test("a refusal rejects with the host's own words", async () => {
  const bridge = await connectToLoopback();
  await expect(bridge.setSaveAside('run')).rejects.toThrow(/^Could not set aside run\.json/);
});

test('quitting is answered, and then the loopback host is gone', async () => {
  const bridge = await connectToLoopback();
  await bridge.quit();
  await expect(bridge.readSave('run')).rejects.toThrow('no longer running');
});

test("in a browser, fullscreen is the document's own", async () => {
  const document = {
    fullscreenElement: null,
    documentElement: { requestFullscreen: vi.fn().mockRejectedValueOnce(new TypeError('no gesture')) },
    exitFullscreen: vi.fn(),
  };
  const bridge = connectIn({ window: {}, document });
  await bridge.setFullscreen(false);
  await expect(bridge.setFullscreen(true)).rejects.toThrow('only after a click');
  await bridge.setFullscreen(true);
  expect(document.documentElement.requestFullscreen).toHaveBeenCalledTimes(2);
  expect(document.exitFullscreen).not.toHaveBeenCalled();
});

test('in Electron, fullscreen goes through the preload script', async () => {
  const transport = vi.fn().mockResolvedValue({ ok: true, value: null });
  await connectIn({ window: { [BRIDGE_NAME]: transport } }).setFullscreen(true);
  expect(transport).toHaveBeenCalledWith({ method: 'setFullscreen', on: true });
});
