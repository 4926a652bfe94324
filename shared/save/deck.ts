import { Deck } from '../deck/deck.ts';
import { BLOWS, type Blow } from '../deck/model/keys.ts';
import type { DeckContent } from '../deck/model/scope.ts';
import type { DeckSetup } from '../deck/model/setup.ts';
import { deckSnapshotSchema, type DeckSnapshot } from '../deck/snapshot.ts';
import { z } from '../zod.ts';
import { checkPlayable } from './playable.ts';

const MAX_NAME_LENGTH = 80;

export interface DeckSave {
  /** Of the ship that the deck belongs to. */
  readonly name: string;
  /** What crippled it, if anything did. */
  readonly blow: Blow | null;
  readonly snapshot: DeckSnapshot;
}

export function blowOf(setup: DeckSetup): Blow | null {
  return 'garrison' in setup ? (setup.blow ?? null) : null;
}

/** A fight before its first tick. Throws a `RangeError` for a setup that `setupRefusal` refuses. */
export function openingDeck(content: DeckContent, setup: DeckSetup, seed: string, name: string): DeckSave {
  return { name, blow: blowOf(setup), snapshot: Deck.start(content, setup, seed).snapshot() };
}

export function deckSaveSchema(content: DeckContent): z.ZodType<DeckSave> {
  return z.object({
    name: z.string().max(MAX_NAME_LENGTH),
    blow: z.enum(BLOWS).nullable(),
    snapshot: deckSnapshotSchema(content).superRefine(
      checkPlayable((snapshot) => Deck.restore(content, snapshot).view()),
    ),
  });
}
