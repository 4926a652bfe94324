import type { Random } from '../../core/random.ts';
import type { DeckCommand } from '../../deck/model/commands.ts';
import type { DeckPlan } from '../../deck/plan/types.ts';
import type { DeckView } from '../../deck/view/types.ts';

/** What a player has: the screen, and the controls. */
export interface Seat {
  readonly view: DeckView;
  /** Says whether the command was accepted. */
  readonly send: (command: DeckCommand) => boolean;
}

export interface DeckPlayer {
  /** The ticks between one look at the screen and the next. */
  readonly glance: number;
  act(seat: Seat): void;
}

/** Sits a player down at a deck. Its luck is its own: it never sees the deck's dice. */
export type DeckPolicy = (plan: DeckPlan, luck: Random) => DeckPlayer;
