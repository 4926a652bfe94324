import { actorRefusal } from '../abilities/legality.ts';
import { ownerOf } from '../abilities/populate.ts';
import { abilityInProgress, endAction } from '../abilities/principal.ts';
import { Action } from '../model/components.ts';
import { defineBattleSystem } from './define.ts';

/** Holds the `Principal` while the player picks a target, then hands the action on or drops it. */
export const AbilityTargetSystem = defineBattleSystem('AbilityTargetSystem', (scope) => {
  const ability = abilityInProgress(scope);
  if (!ability) return false;
  const action = ability.edit(Action);
  if (action.stage === 'cancelled' || actorRefusal(scope, ownerOf(ability))) endAction(scope, ability);
  else if (action.stage === 'chosen') action.stage = 'performing';
  else return false;
  return true;
});
