import type { Entity } from '../../ecs/entity.ts';
import { bankerOf } from '../combat/reserves.ts';
import { roleOf } from '../combat/roster.ts';
import { Banks } from '../model/components.ts';
import type { Effect } from '../model/effect.ts';
import { ELEMENTS, type Element } from '../model/elements.ts';
import type { BattleScope } from '../model/scope.ts';

const RETUNE_WORTH = 4;

/** Replaces the element that the Rocket rolled for this round. */
export function retuneRocket(scope: BattleScope, rocket: Entity, element: Element): void {
  if (rocket.get(Banks).element === element) return;
  rocket.edit(Banks).element = element;
  scope.emit({ type: 'attuned', who: rocket.id, element });
}

export function retune(element: Element): Effect {
  return {
    kind: 'charge',
    apply({ scope }, target) {
      const leader = bankerOf(scope, target);
      if (leader && roleOf(leader) === 'Master') retuneRocket(scope, leader, element);
    },
    score: () => RETUNE_WORTH,
    describe: () => `Sets the Rocket’s element to ${ELEMENTS[element].name} for this round.`,
  };
}
