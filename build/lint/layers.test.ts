import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { tempDir } from '../../electron/host/testing/temp-dir.ts';
import { PROJECT_DIR } from '../vite/paths.ts';

/** The rules that these files break, under the project's real lint configuration. */
async function brokenRules(files) {
  const cwd = tempDir({ ...files, 'package.json': '{ "type": "module" }' });
  for (const path of ['oxlint.config.ts', 'build/lint/layers.ts']) {
    cpSync(join(PROJECT_DIR, path), join(cwd, path));
  }
  symlinkSync(join(PROJECT_DIR, 'node_modules'), join(cwd, 'node_modules'), 'junction');
  const { stdout } = await execa('oxlint', ['--format=json', ...Object.keys(files)], {
    cwd,
    preferLocal: true,
    reject: false,
  });
  return JSON.parse(stdout).diagnostics.map(({ code }) => code);
}

const importing = (source) => `export { thing } from '${source}';\n`;

test.for([
  ['shared/battle/a.ts', '../core/b.ts'],
  ['shared/ecs/a.ts', 'ecsy/src/World.js'],
  ['renderer/ui/a.ts', '../host/b.ts'],
  ['renderer/host/a.ts', '../../shared/bridge.ts'],
  ['electron/shell/a.ts', 'electron'],
])('%s may import %s', async ([file, source]) => {
  expect(await brokenRules({ [file]: importing(source) })).toEqual([]);
});

test.for([
  ['shared/core/a.ts', '../battle/b.ts'],
  ['shared/battle/effects/a.ts', '../../deck/b.ts'],
  ['shared/battle/a.ts', '../../renderer/ui/b.ts'],
  ['shared/battle/a.ts', 'node:fs'],
  ['shared/battle/a.ts', 'ecsy/src/World.js'],
  ['renderer/host/a.ts', '../ui/b.ts'],
  ['renderer/ui/a.ts', 'phaser'],
  ['renderer/ui/a.ts', '../../electron/host/b.ts'],
  ['electron/host/a.ts', 'electron'],
  ['electron/loopback/a.ts', '../shell/b.ts'],
])('%s may not import %s', async ([file, source]) => {
  expect(await brokenRules({ [file]: importing(source) })).toEqual(['eslint(no-restricted-imports)']);
});

test('a cycle is refused, even inside one layer', async () => {
  const files = { 'shared/core/a.ts': importing('./b.ts'), 'shared/core/b.ts': importing('./a.ts') };
  expect(await brokenRules(files)).toContain('import(no-cycle)');
});

test('Math.random is refused in the rules, and only there', async () => {
  const source = 'export const roll = Math.random();\n';
  expect(await brokenRules({ 'shared/core/a.ts': source })).toEqual(['eslint(no-restricted-properties)']);
  expect(await brokenRules({ 'renderer/stage/a.ts': source })).toEqual([]);
});
