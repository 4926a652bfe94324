import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import { vi } from 'vitest';

/** The parts of `electron` that the shell uses, with the rules of order that Electron documents. */
export function createStandIn({ hasLock = true } = {}) {
  const ready = Promise.withResolvers<void>();
  let isReady = false;
  const windows: BrowserWindow[] = [];

  const onlyWhen = (phase: 'before ready' | 'after ready') =>
    vi.fn(() => {
      if (isReady !== (phase === 'after ready')) throw new Error(`This may only be called ${phase}.`);
    });

  class BrowserWindow extends EventEmitter {
    options;
    webContents = Object.assign(new EventEmitter(), {
      setWindowOpenHandler: vi.fn(),
      reload: vi.fn(),
      isDestroyed: () => false,
    });
    loadURL = vi.fn(async () => {});
    setFullScreen = vi.fn();
    isMinimized = () => true;
    restore = vi.fn();
    focus = vi.fn();

    constructor(options) {
      super();
      onlyWhen('after ready')();
      this.options = options;
      windows.push(this);
    }
  }

  const electron = {
    app: Object.assign(new EventEmitter(), {
      whenReady: () => ready.promise,
      setPath: vi.fn((_name, path) => {
        if (!existsSync(path)) throw new Error(`${path} does not exist.`);
      }),
      requestSingleInstanceLock: vi.fn(() => hasLock),
      quit: vi.fn(),
    }),
    BrowserWindow,
    dialog: { showErrorBox: vi.fn() },
    ipcMain: { handle: vi.fn() },
    Menu: { setApplicationMenu: vi.fn(), buildFromTemplate: vi.fn() },
    protocol: { registerSchemesAsPrivileged: onlyWhen('before ready'), handle: onlyWhen('after ready') },
    session: {
      defaultSession: {
        setPermissionCheckHandler: vi.fn(),
        setPermissionRequestHandler: vi.fn(),
        setSpellCheckerEnabled: vi.fn(),
      },
    },
  };

  function becomeReady() {
    isReady = true;
    ready.resolve();
  }

  return { electron, windows, becomeReady };
}
