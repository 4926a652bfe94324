import { bridgeRequestSchema } from '../../shared/bridge.ts';
import type { BridgeReply, BridgeRequest } from '../../shared/bridge.ts';
import { messageOf } from '../../shared/core/errors.ts';
import type { SaveStore } from './save-store.ts';

/** What a host lends to the bridge. */
export interface Host {
  readonly saves: SaveStore;
  setFullscreen(on: boolean): void;
  quit(): void;
}

/** Checks a message from the page and carries it out. It never rejects: a failure is a reply too. */
export async function answerBridge(host: Host, message: unknown): Promise<BridgeReply> {
  const request = bridgeRequestSchema.safeParse(message);
  if (!request.success) return { ok: false, message: 'That is not a request that the game knows.' };
  try {
    return { ok: true, value: await carryOut(host, request.data) };
  } catch (error) {
    return { ok: false, message: messageOf(error) };
  }
}

async function carryOut(host: Host, request: BridgeRequest): Promise<string | null> {
  switch (request.method) {
    case 'readSave':
      return host.saves.read(request.name);
    case 'writeSave':
      await host.saves.write(request.name, request.text);
      return null;
    case 'setSaveAside':
      return host.saves.setAside(request.name);
    case 'setFullscreen':
      host.setFullscreen(request.on);
      return null;
    case 'quit':
      await host.saves.whenIdle();
      host.quit();
      return null;
  }
}
