import { join } from 'node:path';
import type { InlineConfig } from 'vite';
import { artPlugin } from '../art/plugin.ts';
import { CODE_LICENCES, fontLicences } from './licences.ts';
import { PAGE_DIR, PROJECT_DIR } from './paths.ts';

export const rendererConfig: InlineConfig = {
  configFile: false,
  root: join(PROJECT_DIR, 'renderer'),
  // Or the first start would list every one of several hundred pictures.
  logLevel: 'warn',
  // Relative, because each host serves the page from a different address.
  base: './',
  plugins: [artPlugin(), fontLicences()],
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  build: {
    outDir: PAGE_DIR,
    emptyOutDir: true,
    // The content policy refuses fonts in data: URLs.
    assetsInlineLimit: 0,
    // Phaser alone is over the default, which is meant for pages that cross a network.
    chunkSizeWarningLimit: 4000,
    reportCompressedSize: false,
    // Baking the art is meant to be most of a cold build.
    rolldownOptions: { checks: { bundlerTimings: false } },
    license: CODE_LICENCES,
  },
};
