import { readFileSync } from 'node:fs';

const CHECK_EVERY_MS = 250;

/**
 * npm runs a script through a shell that need not pass signals on, so killing npm
 * can leave the script running. This ends it when either of those two is gone.
 */
export function exitWithNpm(): void {
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  const npm = parentOfShell(parent);
  setInterval(() => {
    // Unix gives an orphan a new parent. Windows goes on naming the dead one.
    const isOrphan = process.ppid !== parent || parentOfShell(parent) !== npm || !isRunning(parent);
    if (isOrphan) process.exit();
  }, CHECK_EVERY_MS).unref();
}

/** Gives null if that process is not a shell, and on systems other than Linux. */
function parentOfShell(pid: number): string | null {
  try {
    return /^\d+ \(\w*sh\) \S (\d+)/.exec(readFileSync(`/proc/${pid}/stat`, 'utf8'))?.[1] ?? null;
  } catch {
    return null;
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
