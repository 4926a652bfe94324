import PQueue from 'p-queue';
import { BRIDGE_NAME } from '../../shared/bridge-name.ts';
import type { BridgeRequest, BridgeTransport } from '../../shared/bridge.ts';

/** Sends one request at a time, since parallel ones could overtake each other. */
export function createLoopbackTransport(): BridgeTransport {
  const queue = new PQueue({ concurrency: 1 });
  return (request) => queue.add(() => post(request));
}

async function post(request: BridgeRequest): Promise<unknown> {
  try {
    // The page's own path holds the launch token, so a relative address carries it.
    const response = await fetch(new URL(BRIDGE_NAME, window.location.href), {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(request),
    });
    return await response.json();
  } catch (cause) {
    throw new Error('Breachlight is no longer running behind this page. Start it again.', { cause });
  }
}

export async function setBrowserFullscreen(on: boolean): Promise<void> {
  const isOn = document.fullscreenElement !== null;
  if (on === isOn) return;
  try {
    await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch (cause) {
    throw new Error('The browser allows fullscreen only after a click or a key press.', { cause });
  }
}
