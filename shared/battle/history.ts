import type { WorldSnapshot } from '../ecs/snapshot.ts';

/** The places that a player can go back to. It is plain data, and is saved with the battle. */
export interface History {
  /** The state before each action since the last that rolled. */
  readonly undo: readonly WorldSnapshot[];
  /** The start of this turn, after that of the one before. */
  readonly turnStarts: readonly WorldSnapshot[];
  readonly rewindSpent: boolean;
}

export const NO_HISTORY: History = { undo: [], turnStarts: [], rewindSpent: false };

export interface Return {
  readonly to: WorldSnapshot;
  readonly history: History;
}

export function afterAction(history: History, before: WorldSnapshot, rolled: boolean): History {
  return { ...history, undo: rolled ? [] : [...history.undo, before] };
}

export function atTurnStart(history: History, start: WorldSnapshot): History {
  return {
    ...history,
    undo: [],
    turnStarts: history.rewindSpent ? [] : [...history.turnStarts.slice(-1), start],
  };
}

/** Nothing goes back across a fight on deck. */
export function afterInterruption(history: History): History {
  return { ...history, undo: [], turnStarts: [] };
}

/** The way back, or the reason that there is none. */
export function undo(history: History): Return | string {
  const to = history.undo.at(-1);
  if (!to) return 'Nothing has been done since the last roll.';
  return { to, history: { ...history, undo: history.undo.slice(0, -1) } };
}

/** Goes back to the start of this turn, or of the one before if nothing has been done in this one yet. */
export function rewind(history: History, hasActed: boolean): Return | string {
  if (history.rewindSpent) return 'You have used this battle’s rewind.';
  const to = history.turnStarts.at(hasActed ? -1 : -2);
  return to ? { to, history: { ...NO_HISTORY, rewindSpent: true } } : 'There is no turn to rewind yet.';
}
