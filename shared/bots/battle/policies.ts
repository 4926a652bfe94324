import { Scratch } from '../../battle/foresight/scratch.ts';
import type { BattleContent } from '../../battle/model/content.ts';
import { greedyPlayer } from './greedy.ts';
import { plannerPlayer } from './planner.ts';
import type { BattlePlayer } from './player.ts';
import { randomPlayer } from './random.ts';

export const BATTLE_POLICIES = {
  random: () => randomPlayer,
  greedy: (content) => greedyPlayer(new Scratch(content)),
  planner: (content) => plannerPlayer(new Scratch(content)),
} as const satisfies Record<string, (content: BattleContent) => BattlePlayer>;
