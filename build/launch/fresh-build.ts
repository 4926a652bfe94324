import { globSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { execaNode } from 'execa';
import { BUILD_STAMP, PROJECT_DIR } from '../vite/paths.ts';

/** These match folders too, whose dates reveal a deleted file. */
const SOURCES = ['{shared,renderer,electron}/**', 'build/{vite,art}/**', 'package*.json', 'tsconfig*.json'];

export function isStale(projectDir: string, stamp: string): boolean {
  const builtAt = modifiedAt(stamp);
  if (builtAt === undefined) return true;
  return globSync(SOURCES, { cwd: projectDir }).some(
    (source) => (modifiedAt(join(projectDir, source)) ?? Infinity) > builtAt,
  );
}

function modifiedAt(path: string): number | undefined {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs;
}

/** The build talks on standard error, since scripts read the game's address from standard output. */
export async function buildIfStale(): Promise<void> {
  if (!isStale(PROJECT_DIR, BUILD_STAMP)) return;
  const { failed } = await execaNode(join(PROJECT_DIR, 'build', 'vite', 'build.ts'), {
    stdio: ['ignore', process.stderr, process.stderr],
    reject: false,
  });
  if (failed) throw new Error('the build failed, for the reason above');
}
