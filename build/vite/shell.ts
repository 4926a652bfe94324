import { join } from 'node:path';
import type { InlineConfig } from 'vite';
import { CODE_LICENCES } from './licences.ts';
import { DIST_DIR, PROJECT_DIR } from './paths.ts';

/** One file that needs only Electron and Node, so that the installers carry no `node_modules`. */
function shellConfig(entry: 'main' | 'preload', format: 'es' | 'cjs', fileName: string): InlineConfig {
  return {
    configFile: false,
    logLevel: 'warn',
    root: PROJECT_DIR,
    publicDir: false,
    ssr: { noExternal: true, external: ['electron'] },
    build: {
      ssr: join(PROJECT_DIR, 'electron', 'shell', `${entry}.ts`),
      target: 'node24',
      outDir: join(DIST_DIR, entry),
      emptyOutDir: true,
      reportCompressedSize: false,
      license: CODE_LICENCES,
      rolldownOptions: { output: { format, entryFileNames: fileName } },
    },
  };
}

export const mainConfig = shellConfig('main', 'es', 'main.js');

/** A sandboxed preload script cannot be an ES module. */
export const preloadConfig = shellConfig('preload', 'cjs', 'preload.cjs');
