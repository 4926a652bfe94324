import path from 'node:path';
import { normalizePath, type Plugin, runnerImport } from 'vite';
import type * as Baker from './bake.ts';
import { CACHE_FOLDER } from './cache.ts';

const MODULE_ID = 'virtual:art';
const RESOLVED_ID = `\0${MODULE_ID}`;

/** Turns every baked file's path into an import, so that Vite serves and emits it as any other asset. */
function moduleSource(art: Baker.Art): string {
  const imports: string[] = [];
  const importFile = (_: string, file: string): string => {
    const name = `file${imports.length}`;
    const specifier = `${normalizePath(path.join(CACHE_FOLDER, file))}?no-inline`;
    imports.push(`import ${name} from ${JSON.stringify(specifier)};`);
    return name;
  };
  const exports = Object.entries(art).map(
    ([name, value]) =>
      `export const ${name} = ${JSON.stringify(value).replaceAll(/"([^"]+\.webp)"/g, importFile)};`,
  );
  return [...imports, ...exports].join('\n');
}

/** Provides `virtual:art`: the drawings in `renderer/art/`, baked to image files. */
export function artPlugin(): Plugin {
  return {
    name: 'breachlight:art',
    resolveId: (id) => (id === MODULE_ID ? RESOLVED_ID : undefined),
    async load(id) {
      if (id !== RESOLVED_ID) return undefined;
      // Node would keep the drawings it first imported. Vite's runner reads them afresh after an edit.
      const baker = await runnerImport<typeof Baker>(path.join(import.meta.dirname, 'bake.ts'));
      for (const file of baker.dependencies) this.addWatchFile(file);
      return moduleSource(await baker.module.bakeArt());
    },
  };
}
