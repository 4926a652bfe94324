import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { app, session } from 'electron';
import { defaultDataDir } from '../host/data-dir.ts';
import { SaveStore } from '../host/save-store.ts';
import { finishSavingBeforeClosing } from './closing.ts';
import { confineSession } from './confinement.ts';
import { quitWithError } from './failure.ts';
import { answerOverIpc } from './ipc.ts';
import { installMenu } from './menu.ts';
import { registerScheme, serveOverScheme } from './scheme.ts';
import { bringToFront, openWindow } from './window.ts';

/** This file runs as `dist/main/main.js`. */
const DIST_DIR = join(import.meta.dirname, '..');

function chosenDataDir(): string {
  // Not strict, because Chromium's own switches are on the same command line.
  const { values } = parseArgs({
    args: process.argv.slice(1),
    options: { 'data-dir': { type: 'string' } },
    strict: false,
  });
  const chosen = values['data-dir'];
  if (chosen === undefined) return defaultDataDir();
  if (typeof chosen !== 'string' || chosen === '') throw new Error('--data-dir needs a folder.');
  return resolve(chosen);
}

/** Gives false if another copy of the game is using the folder. */
function claimDataDir(dataDir: string): boolean {
  // Chromium's caches would otherwise bury the saves.
  const sessionDir = join(dataDir, 'chromium');
  mkdirSync(sessionDir, { recursive: true });
  app.setPath('userData', dataDir);
  app.setPath('sessionData', sessionDir);
  return app.requestSingleInstanceLock();
}

async function start(): Promise<void> {
  const dataDir = chosenDataDir();
  if (!claimDataDir(dataDir)) return app.quit();
  registerScheme();
  installMenu();

  await app.whenReady();
  confineSession(session.defaultSession);
  serveOverScheme(join(DIST_DIR, 'renderer'));

  const saves = new SaveStore(dataDir);
  const window = openWindow(join(DIST_DIR, 'preload', 'preload.cjs'));
  answerOverIpc(window, saves);
  finishSavingBeforeClosing(window, saves);
  app.on('second-instance', () => bringToFront(window));
}

// Electron becomes ready only after this module has finished, so a top-level await would never return.
start().catch(quitWithError);
