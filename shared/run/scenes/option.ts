import type { Change } from '../model/change.ts';
import type { Scene } from '../model/scene.ts';

export interface Outcome {
  readonly percent: number;
  readonly changes: readonly Change[];
  /** With a story, the player is told what came of the choice. */
  readonly story?: string;
}

/** One of the things that the player can do in a scene. */
export interface Option {
  readonly label: string;
  readonly outcomes: readonly Outcome[];
  /** In scrap. */
  readonly cost?: number;
  /** Who or what makes it possible, such as "Medic". */
  readonly needs?: string;
  readonly refusal?: string | undefined;
  /** The scene that it leads to. */
  readonly leadsTo?: Scene;
  /** `take` is the sensible default, and `leave` is the way out that costs nothing. */
  readonly role?: 'take' | 'leave';
}

export function surely(...changes: Change[]): Outcome[] {
  return [{ percent: 100, changes }];
}
