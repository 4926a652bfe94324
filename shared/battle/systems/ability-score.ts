import { defineQuery } from '../../ecs/query.ts';
import { scoreAbility } from '../ai/scoring.ts';
import { AiAbilitySelection, AiAbilitySelectionQuery } from '../model/components.ts';
import { defineBattleSystem } from './define.ts';

const queried = defineQuery(AiAbilitySelectionQuery);

/** Answers the AI's queries for every ability that is made of effects. One that does no good gets no answer. */
export const AbilityScoreSystem = defineBattleSystem('AbilityScoreSystem', (scope) => {
  const abilities = scope.world.select(queried);
  for (const ability of abilities) {
    const selection = scoreAbility(scope, ability);
    if (selection) ability.set(AiAbilitySelection, selection);
  }
  return abilities.length > 0;
});
