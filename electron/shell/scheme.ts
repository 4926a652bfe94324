import { protocol } from 'electron';
import { servePage } from '../host/serve-page.ts';

const SCHEME = 'app';

export const PAGE_URL = `${SCHEME}://breachlight/`;

/** Electron accepts this only before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
}

/** Electron accepts this only once the app is ready. */
export function serveOverScheme(folder: string): void {
  protocol.handle(SCHEME, (request) => servePage({ folder, baseUrl: PAGE_URL }, request.url));
}
