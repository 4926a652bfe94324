import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BRIDGE_NAME } from '../shared/bridge-name.ts';
import { expect, test } from './support/test.ts';

/** Sends a message as the page does, whichever host is behind it. */
function send(page, request) {
  return page.evaluate(
    async ([name, message]) =>
      window[name]?.(message) ??
      (await fetch(name, { method: 'POST', body: JSON.stringify(message) })).json(),
    [BRIDGE_NAME, request],
  );
}

const hasWebGl = (page) => page.evaluate(() => document.createElement('canvas').getContext('webgl') !== null);

test('the page starts at 1280×720, with no Node and no WebGL', async ({ app }) => {
  const page = await app.start();
  await expect(page).toHaveTitle(/Breachlight/);
  expect(await page.evaluate(() => [innerWidth, innerHeight, typeof require])).toEqual([
    1280,
    720,
    'undefined',
  ]);
  expect(await hasWebGl(page)).toBe(false);
});

test('an acknowledged save survives a kill', async ({ app }) => {
  const page = await app.start();
  await send(page, { method: 'writeSave', name: 'profile', text: '{"wins":3}' });
  await app.kill();
  expect(await readFile(join(app.dataDir, 'profile.json'), 'utf8')).toBe('{"wins":3}');
});

test('the game starts again after a kill', async ({ app }) => {
  const first = await app.start();
  await app.kill();
  const second = await app.start();
  expect(first.isClosed()).toBe(true);
  expect(await send(second, { method: 'readSave', name: 'run' })).toEqual({ ok: true, value: null });
});

test('the content policy stops an inline script, and the test would fail for it', async ({ app }) => {
  const page = await app.start();
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
  });
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => app.takeProblems()).toEqual([expect.stringContaining('Content Security Policy')]);
});

test('an uncaught error or a failed request would fail a test', async ({ app }) => {
  const page = await app.start();
  await page.evaluate(async () => {
    reportError(new Error('on purpose'));
    await (await fetch('missing.png')).text();
  });
  const problems = [];
  await expect
    .poll(() => {
      problems.push(...app.takeProblems());
      return problems.toSorted((a, b) => a.localeCompare(b));
    })
    .toEqual([
      expect.stringMatching(/^Console error: .*404/),
      expect.stringMatching(/^Failed request: .*missing\.png/),
      expect.stringMatching(/^Uncaught: .*on purpose/),
    ]);
});

test.describe('with software WebGL', () => {
  test.use({ softwareWebGl: true });

  test('the page can have a WebGL context', async ({ app }) => {
    expect(await hasWebGl(await app.start())).toBe(true);
  });
});
