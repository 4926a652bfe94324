import type { KnipConfig } from 'knip';

export default {
  // The entries that no script or tool configuration names in a way that knip can follow.
  entry: ['renderer/main.tsx', 'electron/shell/{main,preload}.ts', 'build/electron-builder.ts'],
  ignoreExportsUsedInFile: { interface: true, type: true },
} satisfies KnipConfig;
