import { InvalidArgumentError, Option } from 'commander';
import { canonicalSeed, MAX_SEED_LENGTH } from '../../shared/core/seed.ts';

const MAX_GAMES = 1_000_000;

/** The flags that every kind of game takes. */
export interface SimOptions {
  readonly seed: string;
  readonly count: number;
  readonly reload?: true;
  readonly json?: true;
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

function seedText(text: string): string {
  if (text.startsWith('--')) throw new InvalidArgumentError('It must be a seed, not a flag.');
  if (text.length > MAX_SEED_LENGTH)
    throw new InvalidArgumentError(`It must be at most ${MAX_SEED_LENGTH} characters.`);
  return canonicalSeed(text);
}

export function commonOptions(policies: readonly string[]): Option[] {
  return [
    new Option('--seed <text>', 'each game has its own seed, derived from this')
      .argParser(seedText)
      .default('breachlight'),
    new Option('--count <n>', 'how many games to play').argParser(wholeNumber(1, MAX_GAMES)).default(1),
    new Option('--policy <name>', 'who plays').choices(policies).default('random'),
    new Option('--reload', 'save to JSON and restore as the game goes on'),
    new Option('--json', 'print one JSON object instead of a table'),
  ];
}
