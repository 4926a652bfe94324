import { execa } from 'execa';
import { defaultDataDir } from '../../electron/host/data-dir.ts';
import { startLoopbackHost } from '../../electron/loopback/server.ts';
import { messageOf } from '../../shared/core/errors.ts';
import { PAGE_DIR } from '../vite/paths.ts';
import { announce, launchCommand } from './command.ts';
import type { LaunchFlags } from './command.ts';
import { electronInvocation, fetchElectron, findElectron } from './electron-binary.ts';
import { buildIfStale } from './fresh-build.ts';
import { exitWithNpm } from './orphan-guard.ts';

interface StartFlags extends LaunchFlags {
  readonly browser?: true;
  readonly build: boolean;
}

const SANDBOX_HINT =
  'If it complained of its sandbox, as it may on Ubuntu 24.04, see "Troubleshooting" in docs/hosts.md.';

async function start(flags: StartFlags): Promise<void> {
  exitWithNpm();
  if (flags.build) await buildIfStale();
  const electron = flags.browser ? null : await obtainElectron();
  await (electron ? playInElectron(electron, flags) : playInBrowser(flags));
}

async function obtainElectron(): Promise<string | null> {
  const installed = findElectron();
  if (installed) return installed;
  if (process.stderr.isTTY) console.error('Downloading Electron. Use --browser to play without it.');
  const fetched = await fetchElectron();
  if (!fetched) console.error('Electron could not be downloaded, so Breachlight runs in your browser.');
  return fetched;
}

async function playInElectron(binary: string, { dataDir }: StartFlags): Promise<void> {
  const { args, env } = electronInvocation(dataDir);
  const { failed } = await execa(binary, args, { env, extendEnv: false, stdio: 'inherit', reject: false });
  if (!failed) return;
  const hint = process.platform === 'linux' ? `\n${SANDBOX_HINT}` : '';
  throw new Error(`Electron stopped abnormally. To play without it: npm start -- --browser${hint}`);
}

async function playInBrowser(flags: StartFlags): Promise<void> {
  const host = await startLoopbackHost({ pageDir: PAGE_DIR, dataDir: flags.dataDir });
  await announce(host.url, flags);
}

try {
  await launchCommand('npm start --', defaultDataDir())
    .description('Build Breachlight if needed, and play it.')
    .option('--browser', 'play in a browser, even if Electron is there')
    .option('--no-build', 'use the last build, even if the sources are newer')
    .action(start)
    .parseAsync();
} catch (error) {
  console.error(`error: ${messageOf(error)}`);
  process.exitCode = 1;
}
