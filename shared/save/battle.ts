import { battleDice } from '../battle/combat/rolls.ts';
import { NO_HISTORY } from '../battle/history.ts';
import type { Encounter } from '../battle/model/blueprints.ts';
import type { BattleContent } from '../battle/model/content.ts';
import { projectBattle } from '../battle/view/project.ts';
import { WatchedBattle, type BattleState } from '../battle/watched-battle.ts';
import type { Catalogue } from '../core/catalogue.ts';
import { snapshotSchema } from '../ecs/snapshot.ts';
import { z } from '../zod.ts';
import { checkPlayable } from './playable.ts';

export interface BattleSave extends BattleState {
  readonly encounter: string;
  /** The latest lines of the battle log. */
  readonly log: readonly string[];
}

export function battleSaveSchema(
  content: BattleContent,
  encounters: Catalogue<Encounter>,
): z.ZodType<BattleSave> {
  const world = snapshotSchema(content.components).superRefine(
    checkPlayable((snapshot) =>
      projectBattle(
        new WatchedBattle(content, battleDice(''), { world: snapshot, history: NO_HISTORY }).battle.scope,
      ),
    ),
  );
  return z.object({
    encounter: z.string().refine((key) => encounters.has(key), 'Unknown encounter'),
    world,
    history: z.object({ undo: z.array(world), turnStarts: z.array(world), rewindSpent: z.boolean() }),
    log: z.array(z.string()),
  });
}
