import type { ReadonlySignal } from '@preact/signals';
import type { EffectName } from '../effects/index.ts';

/** A call for one effect. */
export interface Cue {
  readonly effect: EffectName;
  /** From -1, on the left, to 1. */
  readonly pan?: number;
  readonly gain?: number;
  /** In seconds. */
  readonly delay?: number;
  readonly rate?: number;
}

export interface Speaker {
  play(cues: readonly Cue[], owner?: object): void;
  /** Silences what this owner has started, or else everything. */
  cut(owner?: object): void;
}

/** Nothing is heard in one ear alone. */
const WIDEST_PAN = 0.7;

/** For something `offset` to the right of the middle of a picture that is `width` across. */
export function panAt(offset: number, width: number): number {
  return WIDEST_PAN * Math.max(-1, Math.min(1, (2 * offset) / width));
}

/** Plays what each change of a signal calls for. Gives the function that stops it. */
export function soundChanges<Value>(
  signal: ReadonlySignal<Value>,
  speaker: Speaker,
  cuesFor: (before: Value, after: Value) => readonly Cue[],
): () => void {
  let before = signal.peek();
  return signal.subscribe((after) => {
    if (after !== before) speaker.play(cuesFor(before, after));
    before = after;
  });
}
