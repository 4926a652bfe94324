import { greedyPolicy } from './greedy.ts';
import { idlePolicy } from './idle.ts';
import { plannerPolicy } from './planner.ts';
import type { DeckPolicy } from './player.ts';
import { randomPolicy } from './random.ts';

export const DECK_POLICIES = {
  random: randomPolicy,
  greedy: greedyPolicy,
  planner: plannerPolicy,
  idle: idlePolicy,
} as const satisfies Record<string, DeckPolicy>;
