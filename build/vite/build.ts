import { rm, utimes, writeFile } from 'node:fs/promises';
import { build } from 'vite';
import { BUILD_STAMP } from './paths.ts';
import { rendererConfig } from './renderer.ts';
import { mainConfig, preloadConfig } from './shell.ts';

const startedAt = new Date();
await rm(BUILD_STAMP, { force: true });

for (const config of [mainConfig, preloadConfig, rendererConfig]) await build(config);

// Dated at the start, so that a file edited during the build still counts as newer.
await writeFile(BUILD_STAMP, '');
await utimes(BUILD_STAMP, startedAt, startedAt);
