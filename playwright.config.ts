import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  globalSetup: './build/test/prepare-e2e.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Generous, because they only have to catch a hang: no test measures speed.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: { actionTimeout: 30_000, screenshot: 'only-on-failure' },
});
