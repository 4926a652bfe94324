import { best } from '../../core/lists.ts';
import type { Entity } from '../../ecs/entity.ts';
import { defineQuery } from '../../ecs/query.ts';
import { beginAction } from '../abilities/principal.ts';
import { intenders } from '../ai/intents.ts';
import {
  AiAbilitySelection,
  AiAbilitySelectionQuery,
  Character,
  CombatRoot,
  Deliberating,
  Intent,
  Spent,
} from '../model/components.ts';
import type { BattleScope } from '../model/scope.ts';
import { isOpenForDecisions, isTurnOf } from '../turns/control.ts';
import { defineBattleSystem } from './define.ts';

const deliberating = defineQuery(Deliberating);

function decide(scope: BattleScope, character: Entity): void {
  const { order, isSecondThought } = character.get(Deliberating);
  const winner = best(character.children, (ability) => ability.find(AiAbilitySelection)?.score ?? NaN);
  const target = winner?.get(AiAbilitySelection).target;
  character.remove(Deliberating).set(Intent, { order, ability: winner?.id, target });
  for (const ability of character.children)
    ability.remove(AiAbilitySelectionQuery).remove(AiAbilitySelection);
  scope.emit({ type: isSecondThought ? 'intentChanged' : 'intentChosen', who: character.id });
}

function carryOut(scope: BattleScope, character: Entity): void {
  const { ability, target } = character.get(Intent);
  character.remove(Intent);
  if (ability !== null) {
    beginAction(scope, scope.world.get(ability), { stage: 'performing', target, element: null });
    return;
  }
  character.set(Spent).edit(Character).lastActed = scope.root.get(CombatRoot).round;
  scope.emit({ type: 'passed', who: character.id });
}

/** Turns the highest score into an intent, and on the enemy's turn starts each intent in its order. */
export const AiPerformSystem = defineBattleSystem('AiPerformSystem', (scope) => {
  const [undecided] = scope.world.select(deliberating);
  if (undecided) {
    decide(scope, undecided);
    return true;
  }
  // It waits for a quiet pass, so that it never starts an intent that has yet to be reviewed.
  if (scope.stirred || scope.isStepFull || !isTurnOf(scope, 'enemy') || !isOpenForDecisions(scope))
    return false;
  const [first] = intenders(scope);
  if (first) carryOut(scope, first);
  return first !== undefined;
});
