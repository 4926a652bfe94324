import { join } from 'node:path';

export const PROJECT_DIR = join(import.meta.dirname, '..', '..');
export const DIST_DIR = join(PROJECT_DIR, 'dist');
export const PAGE_DIR = join(DIST_DIR, 'renderer');

/** Written when a build succeeds, and dated at its start. */
export const BUILD_STAMP = join(DIST_DIR, '.built');
