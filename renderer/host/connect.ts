import { BRIDGE_NAME } from '../../shared/bridge-name.ts';
import { bridgeReplySchema } from '../../shared/bridge.ts';
import type { Bridge, BridgeRequest, BridgeTransport } from '../../shared/bridge.ts';
import { z } from '../../shared/zod.ts';
import { createLoopbackTransport, setBrowserFullscreen } from './browser.ts';

declare global {
  interface Window {
    /** Put there by Electron's preload script. */
    [BRIDGE_NAME]?: BridgeTransport;
  }
}

/** Gives the bridge to whichever host serves this page. Call it once. */
export function connectToHost(): Bridge {
  const preloaded = window[BRIDGE_NAME];
  if (preloaded) return bridgeOver(preloaded);
  return { ...bridgeOver(createLoopbackTransport()), setFullscreen: setBrowserFullscreen };
}

function bridgeOver(transport: BridgeTransport): Bridge {
  async function ask(request: BridgeRequest): Promise<string | null> {
    const reply = bridgeReplySchema.parse(await transport(request));
    if (!reply.ok) throw new Error(reply.message);
    return reply.value;
  }

  async function tell(request: BridgeRequest): Promise<void> {
    await ask(request);
  }

  return {
    readSave: (name) => ask({ method: 'readSave', name }),
    writeSave: (name, text) => tell({ method: 'writeSave', name, text }),
    setSaveAside: async (name) => z.string().parse(await ask({ method: 'setSaveAside', name })),
    setFullscreen: (on) => tell({ method: 'setFullscreen', on }),
    quit: () => tell({ method: 'quit' }),
  };
}
