// These load the built bundles in Node against a stand-in. That catches mistakes of wiring, and is not a launch.
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { runInNewContext } from 'node:vm';
import { build, mergeConfig } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { mainConfig, preloadConfig } from '../../build/vite/shell.ts';
import { BRIDGE_NAME } from '../../shared/bridge-name.ts';
import { tempDir } from '../host/testing/temp-dir.ts';
import { createStandIn } from './testing/stand-in.ts';

const PAGE_URL = 'app://breachlight/';
const WRITE = { method: 'writeSave', name: 'run', text: '{}' };
const built = mkdtempSync(join(tmpdir(), 'breachlight-bundles-'));

beforeAll(async () => {
  // Every copy of main that a test loads listens for the end of this one process.
  process.setMaxListeners(0);
  for (const [folder, config] of Object.entries({ main: mainConfig, preload: preloadConfig })) {
    await build(mergeConfig(config, { logLevel: 'warn', build: { outDir: join(built, folder) } }));
  }
}, 120_000);

afterAll(() => rmSync(built, { recursive: true }));

/** Loads main from a folder in which the stand-in is the only package. */
async function startShell({ hasLock = true, flags = (dataDir) => ['--data-dir', dataDir] } = {}) {
  const { electron, windows, becomeReady } = createStandIn({ hasLock });
  const root = tempDir({
    'package.json': '{ "type": "module" }',
    'dist/renderer/index.html': '<p>home',
    'node_modules/electron/package.json': '{ "type": "module", "exports": "./index.js" }',
    'node_modules/electron/index.js': `export const { ${Object.keys(electron).join()} } = globalThis.standIn;`,
  });
  cpSync(built, join(root, 'dist'), { recursive: true });
  const dataDir = join(root, 'saves');
  const { argv } = process;
  process.argv = ['electron', '--no-sandbox', root, ...flags(dataDir)];
  vi.stubGlobal('standIn', electron);
  onTestFinished(() => {
    process.argv = argv;
    vi.unstubAllGlobals();
  });

  // `require` refuses a module with a top-level await, which would hang Electron.
  createRequire(import.meta.url)(join(root, 'dist', 'main', 'main.js'));
  becomeReady();
  await nextTurn();

  const send = (message, senderFrame = { url: PAGE_URL }) =>
    new Map(electron.ipcMain.handle.mock.calls).get(BRIDGE_NAME)({ senderFrame }, message);
  return { ...electron, windows, window: windows[0], dataDir, send };
}

test('main opens one sandboxed window on the page, and serves it', async () => {
  const { windows, window, protocol, dialog } = await startShell();
  expect(dialog.showErrorBox).not.toHaveBeenCalled();
  expect(windows).toHaveLength(1);
  expect(window.options.webPreferences).toMatchObject({ sandbox: true, contextIsolation: true });
  expect(existsSync(window.options.webPreferences.preload)).toBe(true);
  const [[url]] = window.loadURL.mock.calls;
  const serve = new Map(protocol.handle.mock.calls).get('app');
  expect(await (await serve(new Request(url))).text()).toBe('<p>home');
});

test('the lock is taken on the chosen folder, and saves go there', async () => {
  const { app, dataDir, send } = await startShell();
  expect(app.setPath).toHaveBeenCalledWith('userData', dataDir);
  expect(app.setPath).toHaveBeenCalledBefore(app.requestSingleInstanceLock);
  expect(await send(WRITE)).toEqual({ ok: true, value: null });
  expect(readFileSync(join(dataDir, 'run.json'), 'utf8')).toBe('{}');
});

test('--data-dir without a folder is explained', async () => {
  const { dialog, windows } = await startShell({ flags: () => ['--data-dir'] });
  expect(dialog.showErrorBox).toHaveBeenCalledWith(expect.any(String), '--data-dir needs a folder.');
  expect(windows).toEqual([]);
});

test('a second copy quits without a window', async () => {
  const { app, windows } = await startShell({ hasLock: false });
  expect(app.quit).toHaveBeenCalledOnce();
  expect(windows).toEqual([]);
});

test('the first copy comes to the front when a second one starts', async () => {
  const { app, window } = await startShell();
  app.emit('second-instance');
  expect(window.restore).toHaveBeenCalledBefore(window.focus);
});

test.for([null, { url: 'app://breachlight.invalid/' }])('a message from %j is refused', async (frame) => {
  const { send, dataDir } = await startShell();
  expect(await send(WRITE, frame)).toMatchObject({ ok: false });
  expect(existsSync(join(dataDir, 'run.json'))).toBe(false);
});

test('the page controls fullscreen and quitting', async () => {
  const { app, window, send } = await startShell();
  await send({ method: 'setFullscreen', on: true });
  await send({ method: 'quit' });
  expect(window.setFullScreen).toHaveBeenCalledWith(true);
  expect(app.quit).toHaveBeenCalledOnce();
});

test('the page gets no navigation, new window or camera', async () => {
  const { window, session } = await startShell();
  const navigation = { url: 'https://other.invalid/', preventDefault: vi.fn() };
  window.webContents.emit('will-frame-navigate', navigation);
  expect(navigation.preventDefault).toHaveBeenCalledOnce();
  expect(window.webContents.setWindowOpenHandler.mock.lastCall[0]()).toEqual({ action: 'deny' });
  const [isGranted] = session.defaultSession.setPermissionCheckHandler.mock.lastCall;
  expect([isGranted(null, 'media'), isGranted(null, 'fullscreen')]).toEqual([false, true]);
});

test.for([
  ['window', 'close'],
  ['app', 'will-quit'],
])("the %s's %s waits for a write in progress", async ([emitter, name]) => {
  const shell = await startShell();
  const event = { preventDefault: vi.fn() };
  const savedAtQuit = new Promise((resolve) => {
    shell.app.quit.mockImplementation(() => resolve(existsSync(join(shell.dataDir, 'run.json'))));
  });
  void shell.send(WRITE);
  shell[emitter].emit(name, event);
  expect(await savedAtQuit).toBe(true);
  shell[emitter].emit(name, event);
  expect(event.preventDefault).toHaveBeenCalledOnce();
});

test('a crashed page is reloaded once, and then the player is told', async () => {
  const { window, dialog, app } = await startShell();
  window.webContents.emit('render-process-gone', {}, { reason: 'crashed' });
  window.webContents.emit('render-process-gone', {}, { reason: 'oom' });
  await nextTurn();
  expect(window.webContents.reload).toHaveBeenCalledOnce();
  expect(dialog.showErrorBox).toHaveBeenCalledExactlyOnceWith(
    expect.any(String),
    expect.stringMatching('oom'),
  );
  expect(app.quit).toHaveBeenCalledOnce();
});

test('preload is a plain script that needs only electron, and exposes one channel', () => {
  const page = {};
  const invoke = vi.fn();
  const require = vi.fn(() => ({
    contextBridge: { exposeInMainWorld: (name, api) => (page[name] = api) },
    ipcRenderer: { invoke },
  }));
  runInNewContext(readFileSync(join(built, 'preload', 'preload.cjs'), 'utf8'), { require });
  page[BRIDGE_NAME](WRITE);
  expect(require.mock.calls).toEqual([['electron']]);
  expect(Object.keys(page)).toEqual([BRIDGE_NAME]);
  expect(invoke).toHaveBeenCalledWith(BRIDGE_NAME, WRITE);
});
