import { snapshotSchema, type WorldSnapshot } from '../ecs/snapshot.ts';
import { RUN_COMPONENTS } from '../run/model/components.ts';
import type { RunContent } from '../run/model/content.ts';
import { profileSchema, type Profile } from '../run/profile.ts';
import { Run } from '../run/run.ts';
import { z } from '../zod.ts';
import type { DocumentFormat } from './document.ts';
import { gameSchema, type GameSave } from './game.ts';
import { checkPlayable } from './playable.ts';

/** A run, with the battle and the deck fight that it is in the middle of. During a defence there are both. */
export interface RunSave extends GameSave {
  readonly run: WorldSnapshot;
  /** The run is over, and the player has left its last screen. */
  readonly isClosed: boolean;
}

export function runFormat(content: RunContent): DocumentFormat<RunSave> {
  const run = snapshotSchema(RUN_COMPONENTS).superRefine(
    checkPlayable((snapshot) => {
      const restored = new Run(content).restore(snapshot);
      return [restored.view(), restored.fight, restored.met];
    }),
  );
  return { version: 1, schema: gameSchema(content).extend({ run, isClosed: z.boolean() }) };
}

export const PROFILE_FORMAT: DocumentFormat<Profile> = { version: 1, schema: profileSchema };
export const NEW_PROFILE = profileSchema.parse({});
