import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { BRIDGE_NAME } from '../../shared/bridge-name.ts';
import type { BridgeReply } from '../../shared/bridge.ts';
import { answerBridge } from '../host/answer-bridge.ts';
import type { Host } from '../host/answer-bridge.ts';
import { MAX_SAVE_BYTES, MAX_SAVE_MEGABYTES, SaveStore } from '../host/save-store.ts';

export const LOOPBACK_ADDRESS = '127.0.0.1';

/** Quoting a save inside a message can double its size. */
export const MAX_BODY_BYTES = 2 * MAX_SAVE_BYTES + 1024;

const TOO_LARGE: BridgeReply = {
  ok: false,
  message: `A save may not be larger than ${MAX_SAVE_MEGABYTES} MB.`,
};

type NodeEnv = { Bindings: HttpBindings };

export interface BridgeApp {
  readonly app: Hono<NodeEnv>;
  /** `/TOKEN/`, new at each launch. The page is to be served here, and nothing outside it is answered. */
  readonly basePath: string;
}

/** The bridge over HTTP, behind checks that also guard any route added to it later. */
export function createBridgeApp(dataDir: string, onQuit: () => void): BridgeApp {
  const token = randomBytes(16).toString('hex');
  const saves = new SaveStore(dataDir);
  const app = new Hono<NodeEnv>();

  app.use(refuseOtherOrigins);
  // Browsers ask for this by themselves, without the token, and log an error if it is refused.
  app.get('/favicon.ico', (context) => context.body(null, 204));
  app.use(requireToken(token));
  app.post(
    `/${token}/${BRIDGE_NAME}`,
    bodyLimit({ maxSize: MAX_BODY_BYTES, onError: (context) => context.json(TOO_LARGE, 413) }),
    async (context) => {
      const host: Host = {
        saves,
        setFullscreen() {
          throw new Error('In a browser, the page sets fullscreen itself.');
        },
        // Stopping any sooner would cut off the reply.
        quit: () => context.env.outgoing.once('close', onQuit),
      };
      const message = await context.req.json<unknown>().catch(() => null);
      return context.json(await answerBridge(host, message));
    },
  );
  return { app, basePath: `/${token}/` };
}

/** Checking `Host` as well stops a site that points its own name at this machine. */
const refuseOtherOrigins: MiddlewareHandler<NodeEnv> = async (context, next) => {
  const ownHost = `${LOOPBACK_ADDRESS}:${context.env.incoming.socket.localPort}`;
  const origin = context.req.header('Origin');
  const isOwn = context.req.header('Host') === ownHost && (!origin || origin === `http://${ownHost}`);
  return isOwn ? next() : context.text('Breachlight answers only its own page.', 403);
};

function requireToken(token: string): MiddlewareHandler<NodeEnv> {
  const expected = Buffer.from(token);
  return async (context, next) => {
    const given = Buffer.from(context.req.path.split('/')[1] ?? '');
    const matches = given.length === expected.length && timingSafeEqual(given, expected);
    return matches ? next() : context.text('Open the whole address that Breachlight printed.', 403);
  };
}
