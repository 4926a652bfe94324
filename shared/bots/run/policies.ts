import type { RunContent } from '../../run/model/content.ts';
import type { BattlePlayer } from '../battle/player.ts';
import { BATTLE_POLICIES } from '../battle/policies.ts';
import type { DeckPolicy } from '../deck/player.ts';
import { DECK_POLICIES } from '../deck/policies.ts';
import { greedyNavigator, plannerNavigator, randomNavigator, type Navigator } from './navigators.ts';

/** A player for each part of a run. */
export interface RunPlayer {
  readonly navigator: Navigator;
  readonly battle: BattlePlayer;
  readonly deck: DeckPolicy;
}

const NAVIGATORS = { random: () => randomNavigator, greedy: greedyNavigator, planner: plannerNavigator };

export type RunPolicy = keyof typeof NAVIGATORS;
export const RUN_POLICIES = Object.keys(NAVIGATORS);

export function runPlayer(policy: RunPolicy, content: RunContent): RunPlayer {
  return {
    navigator: NAVIGATORS[policy](content),
    battle: BATTLE_POLICIES[policy](content.battle),
    deck: DECK_POLICIES[policy],
  };
}
