import { Entity } from '../../ecs/entity.ts';
import { dataOf, ownerOf } from '../abilities/populate.ts';
import { Ability } from '../model/components.ts';
import type { Effect } from '../model/effect.ts';
import type { BattleScope } from '../model/scope.ts';

const ABILITY_WORTH = 2;

export function jamAbility(scope: BattleScope, ability: Entity, turns: number): void {
  const state = ability.edit(Ability);
  state.cooldown = Math.max(state.cooldown, turns);
  scope.emit({ type: 'triggered', who: ownerOf(ability).id, name: `${dataOf(scope, ability).name} jammed` });
}

function readySpecials(scope: BattleScope, ship: Entity): Entity[] {
  return ship.children.filter((ability) => {
    const { cooldown, uses } = dataOf(scope, ability);
    return (cooldown ?? uses) !== undefined && ability.get(Ability).cooldown === 0;
  });
}

/** Takes only what is ready, so that the answer is to use it first. */
export function jam(turns: number): Effect {
  return {
    kind: 'jam',
    apply({ scope }, target) {
      for (const ability of readySpecials(scope, target)) jamAbility(scope, ability, turns);
    },
    score: ({ scope }, target) => -readySpecials(scope, target).length * ABILITY_WORTH,
    describe: () => `Jams its ready abilities that have a cooldown or limited uses, for ${turns} turns.`,
  };
}
