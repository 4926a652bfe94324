import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { BRIDGE_NAME } from '../../shared/bridge-name.ts';
import { tempDir } from '../host/testing/temp-dir.ts';
import { MAX_BODY_BYTES } from './bridge-app.ts';
import { startLoopbackHost } from './server.ts';

const WRITE = JSON.stringify({ method: 'writeSave', name: 'run', text: '{}' });

async function start() {
  const root = tempDir({ 'page/index.html': '<p>home', 'secret.txt': 'secret' });
  const dataDir = tempDir();
  const host = await startLoopbackHost({ pageDir: join(root, 'page'), dataDir });
  onTestFinished(() => host.stop());
  return { url: host.url, bridgeUrl: host.url + BRIDGE_NAME, dataDir };
}

/** Unlike `fetch`, this lets a test set any header. */
async function post(url, body, headers = {}) {
  const [response] = await once(request(url, { method: 'POST', headers }).end(body), 'response');
  return response;
}

test('serves the page on the loopback address, under a new token each time', async () => {
  const [first, second] = [await start(), await start()];
  expect(first.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\da-f]{32}\/$/);
  expect(new URL(first.url).pathname).not.toBe(new URL(second.url).pathname);
  expect(await (await fetch(first.url)).text()).toBe('<p>home');
});

test('takes a write from its own page', async () => {
  const { url, bridgeUrl, dataDir } = await start();
  const response = await post(bridgeUrl, WRITE, { Origin: new URL(url).origin });
  expect(await json(response)).toEqual({ ok: true, value: null });
  expect(readdirSync(dataDir)).toEqual(['run.json']);
});

test("the browser's own request for an icon does not fail", async () => {
  const { url } = await start();
  expect((await fetch(new URL('/favicon.ico', url))).status).toBe(204);
});

test.for(['/', `/${'0'.repeat(32)}/`])('refuses %s, which lacks the token', async (path) => {
  const { url, dataDir } = await start();
  expect((await fetch(new URL(path, url))).status).toBe(403);
  expect((await post(new URL(path + BRIDGE_NAME, url), WRITE)).statusCode).toBe(403);
  expect(readdirSync(dataDir)).toEqual([]);
});

test.for([{ Origin: 'http://other.invalid' }, { Origin: 'null' }, { Host: 'other.invalid' }])(
  'refuses a request with the header %j',
  async (headers) => {
    const { bridgeUrl, dataDir } = await start();
    expect((await post(bridgeUrl, WRITE, headers)).statusCode).toBe(403);
    expect(readdirSync(dataDir)).toEqual([]);
  },
);

test('refuses a path outside its root', async () => {
  const { url } = await start();
  expect((await fetch(`${url}..%2Fsecret.txt`)).status).toBe(404);
});

test('refuses an oversized body without waiting for it', async () => {
  const { bridgeUrl } = await start();
  const response = await post(bridgeUrl, '{', { 'Content-Length': MAX_BODY_BYTES + 1 });
  expect(response.statusCode).toBe(413);
  expect(await json(response)).toEqual({ ok: false, message: 'A save may not be larger than 16 MB.' });
});

test('refuses a body that is not JSON', async () => {
  const { bridgeUrl } = await start();
  expect(await json(await post(bridgeUrl, '{'))).toMatchObject({ ok: false });
});
