import type { Entity } from '../../ecs/entity.ts';
import { costOf } from '../abilities/cost.ts';
import { dataOf, ownerOf } from '../abilities/populate.ts';
import { abilityInProgress, endAction } from '../abilities/principal.ts';
import { resolveAbility } from '../abilities/resolve.ts';
import { affectedBy } from '../abilities/targets.ts';
import { changeCharge } from '../combat/reserves.ts';
import { teamOf } from '../combat/roster.ts';
import { dial } from '../combat/triggers.ts';
import { Ability, Action, Character, CombatRoot, Controller, Spent } from '../model/components.ts';
import type { BattleScope } from '../model/scope.ts';
import { defineBattleSystem } from './define.ts';

function payFor(scope: BattleScope, ability: Entity): void {
  const data = dataOf(scope, ability);
  const { cooldown = 0 } = data;
  const state = ability.edit(Ability);
  state.cooldown = cooldown > 0 ? Math.max(0, cooldown + dial(scope, ownerOf(ability), 'cooldown')) : 0;
  if (state.usesLeft !== null) state.usesLeft--;
  const actor = ownerOf(ability).set(Spent);
  actor.edit(Character).lastActed = scope.root.get(CombatRoot).round;
  scope.controllers[teamOf(actor)].edit(Controller).performed++;
  if (data.cost) changeCharge(scope, actor, -costOf({ scope, actor }, data));
}

/** Performs the action in progress, for either team, and frees the `Principal`. */
export const AbilityPerformSystem = defineBattleSystem('AbilityPerformSystem', (scope) => {
  const ability = abilityInProgress(scope);
  if (ability?.get(Action).stage !== 'performing') return false;
  const { target, element } = ability.get(Action);
  const data = dataOf(scope, ability);
  const use = { scope, actor: ownerOf(ability), element };
  const targets = affectedBy(use, data, target);
  payFor(scope, ability);
  resolveAbility(use, data, targets);
  endAction(scope, ability);
  return true;
});
