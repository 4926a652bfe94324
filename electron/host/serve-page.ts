import { readFile } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import { getMimeType } from 'hono/utils/mime';

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  // Phaser loads its built-in textures from data: URLs, and does not start without them.
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "media-src 'self' blob:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const HEADERS = {
  'Content-Security-Policy': CONTENT_POLICY,
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'same-origin',
  'Cache-Control': 'no-store',
};

/** The built page: the folder that holds it, and the address, ending in a slash, at which it appears. */
export interface Site {
  readonly folder: string;
  readonly baseUrl: string;
}

/** Answers with the site's file at that address. Anything else, in or out of its folder, is not found. */
export async function servePage(site: Site, url: string): Promise<Response> {
  try {
    const path = locate(site, url);
    const type = getMimeType(path) ?? 'application/octet-stream';
    return new Response(await readFile(path), { headers: { ...HEADERS, 'Content-Type': type } });
  } catch {
    return new Response('Not found', { status: 404, headers: HEADERS });
  }
}

function locate({ folder, baseUrl }: Site, url: string): string {
  const { protocol, host, pathname } = new URL(url);
  // Spelled out because the `origin` of an app:// URL is "null".
  const address = `${protocol}//${host}${pathname}`;
  const path = join(resolve(folder), decodeURIComponent(address.slice(baseUrl.length)) || 'index.html');
  const isInside = address.startsWith(baseUrl) && path.startsWith(resolve(folder) + sep);
  if (!isInside) throw new Error(`${url} is outside the site.`);
  return path;
}
