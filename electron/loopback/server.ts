import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { servePage } from '../host/serve-page.ts';
import { createBridgeApp, LOOPBACK_ADDRESS } from './bridge-app.ts';

export interface LoopbackOptions {
  readonly pageDir: string;
  readonly dataDir: string;
}

export interface LoopbackHost {
  /** The page's address, token included. */
  readonly url: string;
  stop(): void;
}

/** Serves the built page and its bridge on a free port, until it is stopped or the player quits. */
export async function startLoopbackHost({ pageDir, dataDir }: LoopbackOptions): Promise<LoopbackHost> {
  const { app, basePath } = createBridgeApp(dataDir, stop);
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => void listener(request, response));

  function stop(): void {
    server.close();
    server.closeAllConnections();
  }

  await once(server.listen(0, LOOPBACK_ADDRESS), 'listening');
  const { port } = server.address() as AddressInfo;
  const url = `http://${LOOPBACK_ADDRESS}:${port}${basePath}`;
  app.get('*', (context) => servePage({ folder: pageDir, baseUrl: url }, context.req.url));
  return { url, stop };
}
