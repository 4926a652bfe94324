import type { Random } from '../../core/random.ts';
import type { Change } from '../model/change.ts';
import type { Scene } from '../model/scene.ts';
import type { RunScope } from '../model/scope.ts';

export interface Wording {
  readonly title: string;
  readonly text: string;
}

/** All that the run knows of one kind of change. */
export interface ChangeRule {
  /** Every way of filling in what the change leaves unnamed. With none, it cannot happen now. */
  readonly candidates?: (scope: RunScope, change: Change, random: Random) => readonly Change[];
  /** For a settled change. `cause` is what to blame for any harm. */
  readonly apply?: (scope: RunScope, change: Change, cause: string) => void;
  /** The scene that a change calls for, once it is applied. */
  readonly leadsTo?: (scope: RunScope, change: Change, cause: string) => Scene | undefined;
  /** For a change that is settled or not, as things stand before it is applied. */
  readonly describe: (scope: RunScope, change: Change) => Wording;
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** The keys that the change allows: the one that it names, or else all. */
export function allowed(change: Change, keys: readonly string[]): Change[] {
  return keys.filter((key) => (change.key ?? key) === key).map((key) => ({ ...change, key }));
}
