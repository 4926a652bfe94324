import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { execa } from 'execa';
import which from 'which';
import { PROJECT_DIR } from '../vite/paths.ts';

const NAMES_ON_PATH = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const INSTALL_LIMIT_MS = 600_000;
const DOWNLOAD_LIMIT_MS = 180_000;

const PLAYWRIGHT_DOWNLOAD = ['playwright', 'install', '--no-shell', 'chromium'];

/** The commands that install Chromium, by package manager. */
const SYSTEM_INSTALLS: Readonly<Record<string, readonly (readonly string[])[]>> = {
  'apt-get': [['update'], ['install', '-y', '--no-install-recommends', 'chromium']],
  dnf: [['install', '-y', 'chromium']],
  apk: [['add', 'chromium']],
};

/** All that the search needs of the machine. */
export interface Machine {
  readonly isRoot: boolean;
  findOnPath(name: string): string | null;
  /** The Chromium that Playwright downloaded, if it is there and starts. */
  findDownloaded(): Promise<string | null>;
  /** A failure is not an error: what counts is whether a browser is there afterwards. */
  attempt(command: readonly string[], limitMs: number): Promise<void>;
}

const thisMachine: Machine = {
  isRoot: process.getuid?.() === 0,
  findOnPath: (name) => which.sync(name, { nothrow: true }),
  async findDownloaded() {
    const executablePath = chromium.executablePath();
    if (!existsSync(executablePath)) return null;
    // The download lacks the system libraries that it needs, and a bare machine has none of them.
    const browser = await chromium.launch({ executablePath }).catch(() => null);
    await browser?.close();
    return browser && executablePath;
  },
  async attempt([program = '', ...args], limitMs) {
    console.log(`Looking for a browser to test in: ${program} ${args.join(' ')}`);
    await execa(program, args, {
      cwd: PROJECT_DIR,
      preferLocal: true,
      env: { DEBIAN_FRONTEND: 'noninteractive' },
      stdio: ['ignore', 'inherit', 'inherit'],
      timeout: limitMs,
      killDescendants: true,
      reject: false,
    });
  },
};

/** Finds Chromium or installs it, and failing that throws the command to run. */
export async function findChromium(machine: Machine = thisMachine): Promise<string> {
  const found = onPath(machine) ?? (await fromPlaywright(machine)) ?? (await fromSystem(machine));
  if (found) return found;
  throw new Error(
    'The end-to-end tests need Chromium. Put it on the PATH (on Debian: sudo apt-get install chromium), ' +
      'or run: npx playwright install --with-deps chromium',
  );
}

function onPath(machine: Machine): string | null {
  return NAMES_ON_PATH.map((name) => machine.findOnPath(name)).find((path) => path !== null) ?? null;
}

async function fromPlaywright(machine: Machine): Promise<string | null> {
  const downloaded = await machine.findDownloaded();
  if (downloaded) return downloaded;
  await machine.attempt(PLAYWRIGHT_DOWNLOAD, DOWNLOAD_LIMIT_MS);
  return machine.findDownloaded();
}

async function fromSystem(machine: Machine): Promise<string | null> {
  const install = Object.entries(SYSTEM_INSTALLS).find(([manager]) => machine.findOnPath(manager));
  if (!machine.isRoot || !install) return null;
  const [manager, steps] = install;
  for (const step of steps) await machine.attempt([manager, ...step], INSTALL_LIMIT_MS);
  return onPath(machine);
}
