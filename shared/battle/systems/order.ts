import type { SystemType } from '../../ecs/system.ts';
import type { BattleScope } from '../model/scope.ts';
import { AbilityPerformSystem } from './ability-perform.ts';
import { AbilityScoreSystem } from './ability-score.ts';
import { AbilityTargetSystem } from './ability-target.ts';
import { AiControllerSystem } from './ai-controller.ts';
import { AiPerformSystem } from './ai-perform.ts';
import { CharacterSystem } from './character.ts';
import { CoreCombatSystem } from './core-combat.ts';
import { PlayerControllerSystem } from './player-controller.ts';

/** Core combat, controllers, characters, abilities, AI perform. */
export const BATTLE_SYSTEMS: readonly SystemType<BattleScope>[] = [
  CoreCombatSystem,
  AiControllerSystem,
  PlayerControllerSystem,
  CharacterSystem,
  AbilityTargetSystem,
  AbilityPerformSystem,
  AbilityScoreSystem,
  AiPerformSystem,
];
