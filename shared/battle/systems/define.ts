import { defineSystem, type SystemType } from '../../ecs/system.ts';
import type { BattleScope } from '../model/scope.ts';

/** `run` says whether it changed anything. A step runs the systems over and over until none does. */
export function defineBattleSystem(
  name: string,
  run: (scope: BattleScope) => boolean,
): SystemType<BattleScope> {
  return defineSystem(name, (scope: BattleScope) => {
    if (run(scope)) scope.stirred = true;
  });
}
