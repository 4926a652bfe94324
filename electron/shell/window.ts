import { BrowserWindow } from 'electron';
import type { WebContents } from 'electron';
import { confinePage } from './confinement.ts';
import { quitWithError } from './failure.ts';
import { PAGE_URL } from './scheme.ts';

export function openWindow(preload: string): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Breachlight',
    name: 'game',
    // Fullscreen is one of the game's own settings, so only the bounds are Electron's to remember.
    windowStatePersistence: { bounds: true, displayMode: false },
    useContentSize: true,
    width: 1280,
    height: 720,
    minWidth: 1024,
    minHeight: 576,
    backgroundColor: '#05060f',
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  confinePage(window.webContents, PAGE_URL);
  reloadOnceAfterCrash(window.webContents);
  window.webContents.on('preload-error', (_event, _path, error) => quitWithError(error));
  // This also rejects when the player closes the window early, which is no reason for a dialog.
  window.loadURL(PAGE_URL).catch(console.error);
  return window;
}

export function bringToFront(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.focus();
}

/** Only once, or a page that crashes while loading would do so for ever. */
function reloadOnceAfterCrash(contents: WebContents): void {
  let hasReloaded = false;
  contents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    if (hasReloaded) {
      quitWithError(`The game stopped twice (${reason}). Start it again to continue from your last save.`);
      return;
    }
    hasReloaded = true;
    // Chromium is still clearing away the dead process while this event is delivered.
    setImmediate(() => {
      if (!contents.isDestroyed()) contents.reload();
    });
  });
}
