import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where both hosts keep saves unless told otherwise: the folder that Electron calls `userData`. */
export function defaultDataDir(): string {
  return join(applicationDataDir(), 'Breachlight');
}

function applicationDataDir(): string {
  switch (process.platform) {
    case 'win32':
      return process.env.APPDATA || join(homedir(), 'AppData', 'Roaming');
    case 'darwin':
      return join(homedir(), 'Library', 'Application Support');
    default:
      return process.env.XDG_CONFIG_HOME || join(homedir(), '.config');
  }
}
