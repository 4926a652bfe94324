import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { createServer, mergeConfig } from 'vite';
import type { InlineConfig, Plugin } from 'vite';
import { createBridgeApp, LOOPBACK_ADDRESS } from '../../electron/loopback/bridge-app.ts';
import type { BridgeApp } from '../../electron/loopback/bridge-app.ts';
import { BRIDGE_NAME } from '../../shared/bridge-name.ts';
import { PROJECT_DIR } from '../vite/paths.ts';
import { rendererConfig } from '../vite/renderer.ts';
import { announce, launchCommand } from './command.ts';
import type { LaunchFlags } from './command.ts';
import { exitWithNpm } from './orphan-guard.ts';

/** Vite serves the page, and the loopback host's own code answers the bridge. */
function bridgePlugin({ app, basePath }: BridgeApp): Plugin {
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const paths = new Set<string | undefined>([basePath + BRIDGE_NAME, '/favicon.ico']);
  return {
    name: 'breachlight:bridge',
    configureServer({ middlewares }) {
      middlewares.use((request, response, next) => {
        if (paths.has(request.url)) void listener(request, response);
        else next();
      });
    },
  };
}

async function develop(flags: LaunchFlags): Promise<void> {
  exitWithNpm();
  const bridge = createBridgeApp(flags.dataDir, () => void server.close());
  const overrides: InlineConfig = {
    base: bridge.basePath,
    plugins: [bridgePlugin(bridge)],
    server: { host: LOOPBACK_ADDRESS },
  };
  const server = await createServer(mergeConfig(rendererConfig, overrides));
  await server.listen();
  const url = server.resolvedUrls?.local[0];
  if (!url) throw new Error('Vite is listening, but gave no address.');
  await announce(url, flags);
}

// Half-written code must not touch the saves of real play.
await launchCommand('npm run dev --', join(PROJECT_DIR, '.cache', 'dev-saves'))
  .description('Play in a browser that reloads when a source file changes.')
  .action(develop)
  .parseAsync();
