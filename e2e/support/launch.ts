import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { _electron as electron, chromium } from '@playwright/test';
import type { BrowserContext, Page } from '@playwright/test';
import { execaNode } from 'execa';
import { electronInvocation } from '../../build/launch/electron-binary.ts';
import { PROJECT_DIR } from '../../build/vite/paths.ts';

const VIEWPORT = { width: 1280, height: 720 };

// Playwright's defaults already turn off Chromium's other background traffic.
const COMMON_SWITCHES = ['--disable-quic', '--disable-gpu'];

// A player with no GPU has no WebGL, but Playwright and headless mode each supply one in software.
const NO_WEBGL = '--disable-software-rasterizer';
const SOFTWARE_WEBGL = '--enable-unsafe-swiftshader';

export interface LaunchOptions {
  readonly dataDir: string;
  readonly softwareWebGl: boolean;
}

/** A host and the window onto it. */
export interface RunningGame {
  readonly context: BrowserContext;
  /** Every address that the page may ask for starts with this. */
  readonly baseUrl: string;
  /** Resolves when the host's process has ended. */
  readonly exited: Promise<unknown>;
  openPage(beforeLoad?: () => void): Promise<Page>;
  /** Sends SIGKILL to the host, then closes the page. */
  kill(): Promise<void>;
}

export function launchGame(options: LaunchOptions): Promise<RunningGame> {
  const { E2E_HOST: host, E2E_EXECUTABLE: executable } = process.env;
  if (!executable) throw new Error("Playwright's global setup has not chosen a host.");
  const switches = [...COMMON_SWITCHES, options.softwareWebGl ? SOFTWARE_WEBGL : NO_WEBGL];
  const launch = host === 'electron' ? launchElectron : launchLoopback;
  return launch(executable, switches, options.dataDir);
}

async function launchElectron(
  executablePath: string,
  switches: string[],
  dataDir: string,
): Promise<RunningGame> {
  const { args, env } = electronInvocation(dataDir);
  const app = await electron.launch({ executablePath, args: [...switches, ...args], env });
  const child = app.process();
  const exited = once(child, 'exit');
  // On Windows the child is a shell, so Electron is asked for its own id.
  const pid = app.evaluate(() => process.pid);
  return {
    context: app.context(),
    baseUrl: 'app://breachlight/',
    exited,
    async openPage(beforeLoad) {
      const page = await app.firstWindow();
      await page.setViewportSize(VIEWPORT);
      await page.waitForLoadState();
      if (beforeLoad) {
        // Electron has opened its window already, so the page has to start over.
        await page.waitForSelector('canvas');
        await page.waitForLoadState('networkidle');
        await page.addInitScript(beforeLoad);
        await page.reload();
      }
      return page;
    },
    async kill() {
      if (child.exitCode === null && child.signalCode === null) process.kill(await pid, 'SIGKILL');
      await exited;
    },
  };
}

async function launchLoopback(
  executablePath: string,
  switches: string[],
  dataDir: string,
): Promise<RunningGame> {
  const flags = ['--browser', '--no-open', '--no-build', '--data-dir', dataDir];
  const host = execaNode(join(PROJECT_DIR, 'build', 'launch', 'start.ts'), flags, {
    stderr: 'inherit',
    ipc: false,
    reject: false,
  });
  const [url, browser] = await Promise.all([
    firstLine(host.stdout),
    chromium.launch({ executablePath, args: switches }),
  ]);
  const context = await browser.newContext({ viewport: VIEWPORT });
  return {
    context,
    baseUrl: new URL('/', url).href,
    exited: host,
    async openPage(beforeLoad) {
      const page = await context.newPage();
      if (beforeLoad) await page.addInitScript(beforeLoad);
      await page.goto(url);
      return page;
    },
    async kill() {
      host.kill('SIGKILL');
      await host;
      await context.close();
      await browser.close();
    },
  };
}

async function firstLine(input: NodeJS.ReadableStream): Promise<string> {
  for await (const line of createInterface({ input })) return line;
  throw new Error('The loopback host ended without printing its address.');
}
