import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { execa, execaNode } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { tempDir } from '../../electron/host/testing/temp-dir.ts';
import { BRIDGE_NAME } from '../../shared/bridge-name.ts';
import { PROJECT_DIR } from '../vite/paths.ts';

const START = join(import.meta.dirname, 'start.ts');
const HEADLESS = ['--browser', '--no-open', '--no-build'];

const ask = (url, message) => fetch(url + BRIDGE_NAME, { method: 'POST', body: JSON.stringify(message) });

async function addressFrom(child) {
  onTestFinished(() => void child.kill());
  const [url] = await once(createInterface({ input: child.stdout }), 'line');
  return url;
}

test.for([
  { flags: ['--brwser'], error: "unknown option '--brwser'" },
  { flags: ['saves'], error: 'too many arguments' },
  { flags: ['--data-dir'], error: 'argument missing' },
  { flags: ['--data-dir', '--no-open'], error: 'It needs a folder' },
  { flags: ['--data-dir', 'file.txt'], error: 'a file, not a folder' },
])('$flags gets a clear error and changes nothing', async ({ flags, error }) => {
  const cwd = tempDir({ 'file.txt': '' });
  const result = await execaNode(START, [...HEADLESS, ...flags], {
    cwd,
    env: { INIT_CWD: cwd },
    reject: false,
  });
  expect(result).toMatchObject({ exitCode: 1, stdout: '', stderr: expect.stringContaining(error) });
  expect(readdirSync(cwd)).toEqual(['file.txt']);
});

test("prints only its address, saves relative to the user's folder, and ends on quit", async () => {
  const cwd = tempDir();
  const launcher = execaNode(START, [...HEADLESS, '--data-dir', 'saves'], { env: { INIT_CWD: cwd } });
  const url = await addressFrom(launcher);
  await ask(url, { method: 'writeSave', name: 'run', text: '{}' });
  await ask(url, { method: 'quit' });
  expect(await launcher).toMatchObject({ exitCode: 0, stdout: url });
  expect(readdirSync(join(cwd, 'saves'))).toEqual(['run.json']);
});

test.for(['SIGTERM', 'SIGKILL'])('%s to npm leaves no host running', async (signal) => {
  const flags = [...HEADLESS, '--data-dir', tempDir()];
  const npm = execa('npm', ['start', '--silent', '--', ...flags], {
    cwd: PROJECT_DIR,
    // On Windows the child is only the shell around npm.
    killDescendants: process.platform === 'win32',
    reject: false,
  });
  const url = await addressFrom(npm);
  npm.kill(signal);
  // This waits for the end of the output, which the host holds open for as long as it lives.
  await npm;
  await expect(fetch(url)).rejects.toThrow('fetch failed');
});
