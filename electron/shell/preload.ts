import { contextBridge, ipcRenderer } from 'electron';
import { BRIDGE_NAME } from '../../shared/bridge-name.ts';
import type { BridgeTransport } from '../../shared/bridge.ts';

// The page gets this one channel, and the main process checks all that arrives on it.
const transport: BridgeTransport = (request) => ipcRenderer.invoke(BRIDGE_NAME, request);

contextBridge.exposeInMainWorld(BRIDGE_NAME, transport);
