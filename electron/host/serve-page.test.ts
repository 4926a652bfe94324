import { join } from 'node:path';
import { expect, test } from 'vitest';
import { servePage } from './serve-page.ts';
import { tempDir } from './testing/temp-dir.ts';

function get(url) {
  const root = tempDir({
    'page/index.html': '<p>home',
    'page/assets/a b.js': 'code',
    'page-private/secret.txt': 'secret',
  });
  return servePage({ folder: join(root, 'page'), baseUrl: 'app://game/' }, url);
}

test('the base address gives the index, under the content policy', async () => {
  const response = await get('app://game/?seed=1');
  expect(await response.text()).toBe('<p>home');
  expect(response.headers.get('Content-Type')).toContain('text/html');
  expect(response.headers.get('Content-Security-Policy')).toContain("default-src 'none'; script-src 'self';");
});

test('an asset comes with its type', async () => {
  const response = await get('app://game/assets/a%20b.js');
  expect(await response.text()).toBe('code');
  expect(response.headers.get('Content-Type')).toContain('text/javascript');
});

test.for([
  'app://game/missing.js',
  'app://game/assets',
  'app://game/../page-private/secret.txt',
  'app://game/..%2Fpage-private%2Fsecret.txt',
  'app://game/..%5Cpage-private%5Csecret.txt',
  'app://game/index.html%00',
  'app://game/%E0%A4%A',
  'app://else/index.html',
])('%s is not found', async (url) => {
  expect((await get(url)).status).toBe(404);
});
