import { app, ipcMain } from 'electron';
import type { BrowserWindow } from 'electron';
import { BRIDGE_NAME } from '../../shared/bridge-name.ts';
import type { BridgeReply } from '../../shared/bridge.ts';
import { answerBridge } from '../host/answer-bridge.ts';
import type { Host } from '../host/answer-bridge.ts';
import type { SaveStore } from '../host/save-store.ts';
import { PAGE_URL } from './scheme.ts';

const REFUSED: BridgeReply = { ok: false, message: 'Breachlight answers only its own page.' };

export function answerOverIpc(window: BrowserWindow, saves: SaveStore): void {
  const host: Host = {
    saves,
    setFullscreen: (on) => window.setFullScreen(on),
    quit: () => app.quit(),
  };
  ipcMain.handle(BRIDGE_NAME, (event, message: unknown) =>
    event.senderFrame?.url.startsWith(PAGE_URL) ? answerBridge(host, message) : REFUSED,
  );
}
