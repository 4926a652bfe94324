import { globSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempDir } from '../../electron/host/testing/temp-dir.ts';
import { isStale } from './fresh-build.ts';

function builtProject() {
  const folder = tempDir({ 'shared/core/dice.ts': '', 'README.md': '', stamp: '' });
  for (const path of globSync('**', { cwd: folder })) utimesSync(join(folder, path), 1000, 1000);
  return { path: (file) => join(folder, file), isStale: () => isStale(folder, join(folder, 'stamp')) };
}

test('a build stays fresh while no source changes', () => {
  const project = builtProject();
  writeFileSync(project.path('README.md'), 'edited');
  expect(project.isStale()).toBe(false);
});

test('an edited source makes it stale', () => {
  const project = builtProject();
  writeFileSync(project.path('shared/core/dice.ts'), 'edited');
  expect(project.isStale()).toBe(true);
});

test.for(['shared/core/dice.ts', 'stamp'])('deleting %s makes it stale', (file) => {
  const project = builtProject();
  rmSync(project.path(file));
  expect(project.isStale()).toBe(true);
});
