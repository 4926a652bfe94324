/**
 * The bridge's IPC channel, its global in the page and its path on the loopback host.
 * It is apart from the schemas so that the preload script can have it without bundling Zod.
 */
export const BRIDGE_NAME = 'breachlightBridge';
