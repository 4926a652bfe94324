import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { App } from './app.ts';

interface Fixtures {
  /** Without it the page has no WebGL, like a machine with no GPU. Set it with `test.use`. */
  softwareWebGl: boolean;
  app: App;
}

export const test = base.extend<Fixtures>({
  softwareWebGl: [false, { option: true }],
  app: async ({ softwareWebGl }, use) => {
    const dataDir = await mkdtemp(join(tmpdir(), 'breachlight-e2e-'));
    const app = new App({ dataDir, softwareWebGl });
    await use(app);
    await app.kill();
    // Windows holds a killed process's files for a moment.
    await rm(dataDir, { recursive: true, maxRetries: 10 });
    expect(app.takeProblems(), 'The page must log no error and stay on its own address').toEqual([]);
  },
});

export { expect };
