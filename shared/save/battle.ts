import { battleDice } from '../battle/combat/rolls.ts';
import { NO_HISTORY } from '../battle/history.ts';
import type { Encounter } from '../battle/model/blueprints.ts';
import type { BattleContent } from '../battle/model/content.ts';
import { projectBattle } from '../battle/view/project.ts';
import { WatchedBattle, type BattleState } from '../battle/watched-battle.ts';
import type { Catalogue } from '../core/catalogue.ts';
import { snapshotSchema, type WorldSnapshot } from '../ecs/snapshot.ts';
import { z } from '../zod.ts';

export interface BattleSave extends BattleState {
  readonly encounter: string;
  /** The latest lines of the battle log. */
  readonly log: readonly string[];
}

/** Components can each be well formed and still not fit together, which shows once the world is looked at. */
function checkPlayable(content: BattleContent, world: WorldSnapshot, context: z.RefinementCtx): void {
  try {
    projectBattle(new WatchedBattle(content, battleDice(''), { world, history: NO_HISTORY }).battle.scope);
  } catch (error) {
    context.addIssue({ code: 'custom', message: error instanceof Error ? error.message : String(error) });
  }
}

export function battleSaveSchema(
  content: BattleContent,
  encounters: Catalogue<Encounter>,
): z.ZodType<BattleSave> {
  const world = snapshotSchema(content.components).superRefine((snapshot, context) =>
    checkPlayable(content, snapshot, context),
  );
  return z.object({
    encounter: z.string().refine((key) => encounters.has(key), 'Unknown encounter'),
    world,
    history: z.object({ undo: z.array(world), turnStarts: z.array(world), rewindSpent: z.boolean() }),
    log: z.array(z.string()),
  });
}
