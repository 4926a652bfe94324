import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execaNode } from 'execa';
import { PROJECT_DIR } from '../vite/paths.ts';

// The package is never imported: in plain Node that starts a download with no time limit.
const ELECTRON_PACKAGE = join(PROJECT_DIR, 'node_modules', 'electron');
const DOWNLOAD_LIMIT_MS = 120_000;

/** The path of Electron's binary, if it has been downloaded. */
export function findElectron(packageDir: string = ELECTRON_PACKAGE): string | null {
  const pathFile = join(packageDir, 'path.txt');
  if (!existsSync(pathFile)) return null;
  const binary = join(packageDir, 'dist', readFileSync(pathFile, 'utf8'));
  return existsSync(binary) ? binary : null;
}

/** Runs Electron's own installer, and gives the binary's path if that works in time. */
export async function fetchElectron(
  packageDir: string = ELECTRON_PACKAGE,
  limitMs: number = DOWNLOAD_LIMIT_MS,
): Promise<string | null> {
  await execaNode(join(packageDir, 'install.js'), { stdio: 'ignore', timeout: limitMs, reject: false });
  return findElectron(packageDir);
}

/** How to run the unpackaged game in Electron. */
export function electronInvocation(dataDir: string): { args: string[]; env: Record<string, string> } {
  // Chromium refuses to run as root inside its sandbox. Everyone else keeps it.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  // Some editors set ELECTRON_RUN_AS_NODE in their terminals, and it turns Electron into plain Node.
  const variables = Object.entries(process.env).flatMap(([name, value]) =>
    value === undefined || name === 'ELECTRON_RUN_AS_NODE' ? [] : [[name, value] as const],
  );
  return { args: [...asRoot, PROJECT_DIR, `--data-dir=${dataDir}`], env: Object.fromEntries(variables) };
}
