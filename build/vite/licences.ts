import { readFile } from 'node:fs/promises';
import type { BuildEnvironmentOptions, Plugin } from 'vite';
import manifest from '../../package.json' with { type: 'json' };

const FONT_SCOPE = '@fontsource/';

export const CODE_LICENCES: BuildEnvironmentOptions['license'] = { fileName: 'licences/code.md' };

/** Vite's list covers only modules, so it misses a font that a style sheet imports. */
export function fontLicences(): Plugin {
  return {
    name: 'breachlight:font-licences',
    async generateBundle() {
      const fonts = Object.keys(manifest.dependencies).filter((name) => name.startsWith(FONT_SCOPE));
      for (const font of fonts) {
        this.emitFile({
          type: 'asset',
          fileName: `licences/${font.slice(FONT_SCOPE.length)}.txt`,
          source: await readFile(new URL(import.meta.resolve(`${font}/LICENSE`))),
        });
      }
    },
  };
}
