import { app, dialog } from 'electron';
import { messageOf } from '../../shared/core/errors.ts';

/** Tells the player why the game cannot go on, and quits. */
export function quitWithError(error: unknown): void {
  dialog.showErrorBox('Breachlight has to close', messageOf(error));
  app.quit();
}
