import type { Entity } from '../../ecs/entity.ts';
import { blueprintOf } from '../combat/roster.ts';
import { isFlagship } from '../model/blueprints.ts';
import { Hull } from '../model/components.ts';
import type { Effect } from '../model/effect.ts';

export function repair(limit: number): Effect {
  function mended(target: Entity): number {
    const { points, max } = target.get(Hull);
    return Math.min(limit, max - points);
  }

  return {
    kind: 'repair',
    refuse: ({ scope }, target) =>
      isFlagship(blueprintOf(scope, target)) ? 'A ship this large is mended only at a dock.' : undefined,
    apply({ scope }, target) {
      const amount = mended(target);
      target.edit(Hull).points += amount;
      scope.emit({ type: 'repaired', who: target.id, amount });
    },
    score: (_, target) => mended(target),
    describe: () => `Mends ${limit} hull.`,
    figure: (_, target) => ({ amount: target ? mended(target) : limit }),
  };
}
