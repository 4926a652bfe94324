import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{shared,renderer,electron,build}/**/*.test.ts'],
    expect: { requireAssertions: true },
    // Generous, because it only has to catch a hang: no test measures speed.
    testTimeout: 120_000,
  },
});
