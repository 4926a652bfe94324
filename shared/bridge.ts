import { z } from './zod.ts';

/** All that the page may ask of its host. It names saves and never passes a path. */
export interface Bridge {
  /** Gives `null` when there is no such save. */
  readSave(name: SaveName): Promise<string | null>;
  /** Resolves once the text is on disk. Rejects with a message that a player can read. */
  writeSave(name: SaveName, text: string): Promise<void>;
  /** Renames an unreadable save so that it is never overwritten, and gives the new file name. */
  setSaveAside(name: SaveName): Promise<string>;
  setFullscreen(on: boolean): Promise<void>;
  quit(): Promise<void>;
}

const saveNameSchema = z.enum(['profile', 'run', 'settings', 'skirmish']);

/** Each save is the file `NAME.json`. */
export type SaveName = z.infer<typeof saveNameSchema>;

/** One call of a bridge method, as it travels to the host. */
export const bridgeRequestSchema = z.discriminatedUnion('method', [
  z.strictObject({ method: z.literal('readSave'), name: saveNameSchema }),
  z.strictObject({ method: z.literal('writeSave'), name: saveNameSchema, text: z.string() }),
  z.strictObject({ method: z.literal('setSaveAside'), name: saveNameSchema }),
  z.strictObject({ method: z.literal('setFullscreen'), on: z.boolean() }),
  z.strictObject({ method: z.literal('quit') }),
]);

export type BridgeRequest = z.infer<typeof bridgeRequestSchema>;

/** A failure travels as data, because Electron rewrites the message of an error thrown across IPC. */
export const bridgeReplySchema = z.discriminatedUnion('ok', [
  z.strictObject({ ok: z.literal(true), value: z.string().nullable() }),
  z.strictObject({ ok: z.literal(false), message: z.string() }),
]);

export type BridgeReply = z.infer<typeof bridgeReplySchema>;

/** Carries a request to the host and gives its reply, which is still to be checked. */
export type BridgeTransport = (request: BridgeRequest) => Promise<unknown>;
