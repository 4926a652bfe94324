import { hashWords } from './hash.ts';

export const MAX_SEED_LENGTH = 200;

/** One spelling for all the ways of typing a seed: letter case, surrounding spaces and Unicode form. */
export function canonicalSeed(text: string): string {
  // Through upper case, so that ß meets SS and ς meets σ.
  return text.normalize('NFKC').trim().toLowerCase().toUpperCase().toLowerCase().normalize('NFKC');
}

/** The starting state of a seed's stream. Each named stream is unrelated to the others. */
export function seedWords(seed: string, stream: string): [number, number, number, number] {
  return hashWords(JSON.stringify([canonicalSeed(seed), stream]));
}
