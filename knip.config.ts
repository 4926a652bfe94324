import type { KnipConfig } from 'knip';

export default {
  // What is loaded in a way that knip cannot follow, or run by hand.
  entry: [
    'renderer/main.tsx',
    'electron/shell/{main,preload}.ts',
    'build/art/{bake,sheet}.ts',
    'build/icons/generate.ts',
  ],
  ignoreExportsUsedInFile: { interface: true, type: true },
} satisfies KnipConfig;
