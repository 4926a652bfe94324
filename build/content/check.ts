import { missingArt } from './art.ts';
import { deadEnds } from './dead-ends.ts';
import { unmetFloors } from './floors.ts';
import type { Inventory } from './inventory.ts';
import { unreachable } from './reach.ts';
import { danglingReferences } from './references.ts';
import { missingText } from './text.ts';

/** Everything that is wrong with the content, a line for each. */
export function contentFaults(game: Inventory): string[] {
  const dangling = danglingReferences(game);
  return [
    ...(dangling.length > 0 ? dangling : unreachable(game)),
    ...deadEnds(game),
    ...missingArt(game),
    ...missingText(game),
    ...unmetFloors(game),
  ];
}
