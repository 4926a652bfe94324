import { app } from 'electron';
import type { BrowserWindow, Event } from 'electron';
import type { SaveStore } from '../host/save-store.ts';

/** Closing the window ends the game, on macOS too, but never in the middle of a save. */
export function finishSavingBeforeClosing(window: BrowserWindow, saves: SaveStore): void {
  function postponeWhileSaving(event: Event): void {
    if (!saves.isBusy) return;
    event.preventDefault();
    // Electron ignores a quit that arrives before it has seen the last one cancelled.
    void saves.whenIdle().then(() => setImmediate(() => app.quit()));
  }

  window.on('close', postponeWhileSaving);
  app.on('window-all-closed', () => app.quit());
  // The page can still send a save while it unloads.
  app.on('will-quit', postponeWhileSaving);
}
