import { Menu } from 'electron';

/** Replaces the default menu, which offers Reload. macOS needs its roles for Quit, Copy and Paste to work. */
export function installMenu(): void {
  Menu.setApplicationMenu(
    process.platform === 'darwin'
      ? Menu.buildFromTemplate([{ role: 'appMenu' }, { role: 'editMenu' }, { role: 'windowMenu' }])
      : null,
  );
}
