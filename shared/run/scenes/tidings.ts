import { undergo } from '../changes/table.ts';
import type { Change } from '../model/change.ts';
import { cue, type RunScope } from '../model/scope.ts';

interface News {
  readonly title: string;
  readonly story: string;
  readonly changes: readonly Change[];
  readonly event?: string;
}

/** Applies the changes, and tells the player of them ahead of any scene that they lead to. */
export function tell(scope: RunScope, { title, story, changes, event }: News): void {
  cue(scope, {
    kind: 'tidings',
    title,
    story,
    event: event ?? null,
    changes: undergo(scope, changes, title),
  });
}
