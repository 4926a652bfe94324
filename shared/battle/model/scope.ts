import type { Dice } from '../../core/dice.ts';
import type { Entity } from '../../ecs/entity.ts';
import type { World } from '../../ecs/world.ts';
import type { BattleContent } from './content.ts';
import type { BattleEvent } from './events.ts';
import type { StatusKey, TeamKey } from './keys.ts';
import type { StatusData } from './triggers.ts';

/** What every battle rule is handed. All state that outlasts a step is in `world`. */
export interface BattleScope {
  readonly world: World;
  readonly root: Entity;
  readonly controllers: Readonly<Record<TeamKey, Entity>>;
  readonly content: BattleContent;
  /** Handed in rather than imported, because statuses call the rules that consult them. */
  readonly statuses: Readonly<Record<StatusKey, StatusData>>;
  readonly dice: Dice;
  readonly emit: (event: BattleEvent) => void;
  /** This step has had its one ability or begun a round, so the enemy starts nothing and the turn does not pass. */
  isStepFull: boolean;
  /** A system has changed something in this pass, so the step needs another. */
  stirred: boolean;
}
