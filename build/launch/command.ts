import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import open from 'open';

export interface LaunchFlags {
  readonly open: boolean;
  readonly dataDir: string;
}

/** A command with the flags that `npm start` and `npm run dev` share. */
export function launchCommand(name: string, defaultDataDir: string): Command {
  return new Command(name)
    .option('--data-dir <dir>', 'keep the saves in this folder', parseFolder, defaultDataDir)
    .option('--no-open', "print the game's address without opening a browser")
    .showHelpAfterError('(add --help to list the flags)');
}

function parseFolder(value: string): string {
  // Commander takes whatever comes next as the value, even another flag.
  if (value === '' || value.startsWith('--')) throw new InvalidArgumentError('It needs a folder.');
  // npm runs scripts in the project's folder, and keeps the user's own in INIT_CWD.
  const folder = resolve(process.env.INIT_CWD ?? '.', value);
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new InvalidArgumentError('That is a file, not a folder.');
  }
  return folder;
}

/** The address is all that a launch prints to standard output. */
export async function announce(url: string, flags: LaunchFlags): Promise<void> {
  console.log(url);
  if (!flags.open) return;
  await open(url).catch(() => console.error('No browser would open. Go to the address above in one.'));
}
