import { messageOf } from '../../shared/core/errors.ts';

const NO_PERMISSION = 'the game is not allowed to use it';
const NOT_A_FOLDER = 'a file is in the place of the saves folder';

const REASONS: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EROFS: 'the disk is read-only',
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
  EBUSY: 'another program is using it',
  EISDIR: 'a folder is in its place',
  ENOTDIR: NOT_A_FOLDER,
  EEXIST: NOT_A_FOLDER,
  ENOENT: 'it is not there',
  EIO: 'the disk reported a fault',
};

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Why a file could not be used, as the end of a sentence that a player can read. */
export function reasonFor(error: unknown): string {
  return REASONS[errorCode(error)] ?? messageOf(error);
}
