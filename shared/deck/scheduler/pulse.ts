import { defineSystem, type SystemType } from '../../ecs/system.ts';
import type { DeckScope } from '../model/scope.ts';

/** A system that acts only once in so many ticks. */
export function definePulse(
  name: string,
  period: number,
  run: (scope: DeckScope) => void,
): SystemType<DeckScope> {
  return defineSystem(name, (scope: DeckScope) => {
    if (scope.now % period === 0) run(scope);
  });
}
