import { z } from '../zod.ts';
import type { Level } from './model/content.ts';
import { runRecordSchema, type RunRecord } from './record.ts';

const RUNS_REMEMBERED = 200;
const keys = z.array(z.string()).default([]);

export const profileSchema = z.object({
  achievements: keys,
  levelsWon: keys,
  /** Everything met, as `kind:key`. */
  codex: keys,
  /** The latest first. */
  history: z.array(runRecordSchema).default([]),
});

/** What a player keeps from run to run. */
export type Profile = z.infer<typeof profileSchema>;

export interface Achievement {
  readonly key: string;
  readonly name: string;
  /** What earns it, within one run. */
  readonly text: string;
  /** The key of the rocket or the drone that a run may then start with. */
  readonly unlocks: string;
  readonly isEarnedBy: (record: RunRecord) => boolean;
}

function union(a: readonly string[], b: readonly string[]): string[] {
  return [...new Set([...a, ...b])];
}

/** Gives the same profile back if it has been credited with this run already, so it is safe to repeat after a crash. */
export function credit(
  profile: Profile,
  record: RunRecord,
  met: readonly string[],
  achievements: readonly Achievement[],
): Profile {
  if (profile.history.some(({ id }) => id === record.id)) return profile;
  const earned = achievements.filter(({ isEarnedBy }) => isEarnedBy(record)).map(({ key }) => key);
  return {
    achievements: union(profile.achievements, earned),
    levelsWon: union(profile.levelsWon, record.ending === 'won' ? [record.level] : []),
    codex: union(profile.codex, met),
    history: [record, ...profile.history].slice(0, RUNS_REMEMBERED),
  };
}

/** The achievement that still stands between the player and a rocket or a drone, if one does. */
export function lockOn(
  profile: Profile,
  ship: string,
  achievements: readonly Achievement[],
): Achievement | undefined {
  return achievements.find(({ key, unlocks }) => unlocks === ship && !profile.achievements.includes(key));
}

/** A level opens with a win on the one that it comes after, or on any harder one. `levels` go from easiest to hardest. */
export function isLevelOpen(profile: Profile, { after }: Level, levels: readonly Level[]): boolean {
  const enough = levels.slice(levels.findIndex(({ key }) => key === after));
  return after === null || enough.some(({ key }) => profile.levelsWon.includes(key));
}

/** `date` is the player's own calendar day, as YYYY-MM-DD. */
export function dailySeed(date: string): string {
  return `daily ${date}`;
}
