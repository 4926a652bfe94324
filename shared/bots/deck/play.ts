import { Random } from '../../core/random.ts';
import { Deck } from '../../deck/deck.ts';
import type { DeckEvent } from '../../deck/model/events.ts';
import type { DeckContent } from '../../deck/model/scope.ts';
import type { DeckSetup } from '../../deck/model/setup.ts';
import { seconds, TICKS_PER_SECOND } from '../../deck/model/time.ts';
import type { DeckSnapshot } from '../../deck/snapshot.ts';
import type { GameResult } from '../result.ts';
import type { DeckPolicy } from './player.ts';

/** Well past the deadline of any fight. */
const TICK_LIMIT = seconds(600);

export interface DeckMatch {
  readonly content: DeckContent;
  readonly setup: DeckSetup;
  readonly seed: string;
  readonly policy: DeckPolicy;
  readonly tickLimit?: number;
  /** Takes the state through a save and back. If given, play moves to a new world every second. */
  readonly reload?: (snapshot: DeckSnapshot) => DeckSnapshot;
  /** Is shown the deck before the first tick and after each one. */
  readonly watch?: (deck: Deck) => void;
}

export interface DeckGame extends GameResult {
  readonly deck: Deck;
}

export function playDeck({
  content,
  setup,
  seed,
  policy,
  tickLimit = TICK_LIMIT,
  reload,
  watch,
}: DeckMatch): DeckGame {
  const counts = { hits: 0, reloads: 0 };
  function count(event: DeckEvent): void {
    if (event.type === 'hit') counts.hits++;
  }

  let deck = Deck.start(content, setup, seed, count);
  const player = policy(deck.plan, Random.seeded(seed, 'player'));
  watch?.(deck);
  while (deck.outcome === null && deck.now < tickLimit) {
    if (deck.now % player.glance === 0) {
      player.act({ view: deck.view(), send: (command) => deck.command(command).accepted });
    }
    deck.tick();
    watch?.(deck);
    if (reload && deck.now % TICKS_PER_SECOND === 0) {
      deck = Deck.restore(content, reload(deck.snapshot()), count);
      counts.reloads++;
    }
  }
  const verdict = deck.outcome === null ? 'unfinished' : deck.outcome === 'victory' ? 'win' : 'loss';
  return { ...counts, steps: deck.now, verdict, deck, finalState: () => deck.snapshot().world };
}
