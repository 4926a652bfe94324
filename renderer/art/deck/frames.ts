import type { PlanProp } from '../../../shared/deck/plan/types.ts';
import type { Atlas } from '../picture.ts';

/** The frames numbered `name-0`, `name-1` and so on: variants, or the steps of a loop. */
export function numberedFrames({ frames }: Atlas, name: string): string[] {
  const found: string[] = [];
  while (`${name}-${found.length}` in frames) found.push(`${name}-${found.length}`);
  return found;
}

/** A prop in a state, if it has a picture for that. Otherwise it is the variant that belongs to its place. */
export function propFrame(atlas: Atlas, { kind, x, y }: PlanProp, state?: 'open' | 'wrecked'): string {
  if (state && `${kind}-${state}` in atlas.frames) return `${kind}-${state}`;
  return `${kind}-${(x + y * 5) % numberedFrames(atlas, kind).length}`;
}
