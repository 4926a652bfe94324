import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { tempDir } from '../../electron/host/testing/temp-dir.ts';
import { electronInvocation, fetchElectron, findElectron } from './electron-binary.ts';

test('a package without its binary does not count', () => {
  expect(findElectron(tempDir())).toBeNull();
  expect(findElectron(tempDir({ 'path.txt': 'electron' }))).toBeNull();
});

test('an installer that succeeds gives the binary', async () => {
  const folder = tempDir({
    'dist/electron': '',
    'install.js': "require('node:fs').writeFileSync(`${__dirname}/path.txt`, 'electron');",
  });
  expect(await fetchElectron(folder)).toBe(join(folder, 'dist', 'electron'));
});

test('an installer that fails gives nothing', async () => {
  expect(await fetchElectron(tempDir({ 'install.js': 'process.exit(1);' }))).toBeNull();
});

test('an installer that hangs is ended', async () => {
  expect(await fetchElectron(tempDir({ 'install.js': 'setInterval(() => {}, 1000);' }), 100)).toBeNull();
});

test.for([
  { uid: 0, sandboxed: false },
  { uid: 1000, sandboxed: true },
])('only root loses the sandbox, and nobody gets plain Node: %j', ({ uid, sandboxed }) => {
  vi.stubGlobal('process', { getuid: () => uid, env: { ELECTRON_RUN_AS_NODE: '1', LANG: 'C' } });
  const { args, env } = electronInvocation('saves');
  vi.unstubAllGlobals();
  expect(args.includes('--no-sandbox')).toBe(!sandboxed);
  expect(env).toEqual({ LANG: 'C' });
});
