import type { Named } from './types.ts';

type Entry = { readonly key: string; readonly name: string } & (
  | { readonly text: string }
  | { readonly blurb: string }
);

/** Just the words of a content entry. */
export function wordsOf(entry: Entry): Named {
  return { key: entry.key, name: entry.name, text: 'text' in entry ? entry.text : entry.blurb };
}
