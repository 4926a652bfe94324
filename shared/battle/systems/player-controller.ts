import { hasAction } from '../abilities/legality.ts';
import { membersOf } from '../combat/roster.ts';
import { abilitiesLeft, askToYield, isOpenForDecisions, isTurnOf } from '../turns/control.ts';
import { defineBattleSystem } from './define.ts';

/** Ends the player's turn when its abilities are used up, or when nobody can act. */
export const PlayerControllerSystem = defineBattleSystem('PlayerControllerSystem', (scope) => {
  // It waits for a quiet pass, so that the enemy's intents are true before the turn closes.
  if (scope.stirred || !isTurnOf(scope, 'player') || !isOpenForDecisions(scope)) return false;
  const canGoOn =
    abilitiesLeft(scope, 'player') > 0 &&
    membersOf(scope, 'player').some((member) => hasAction(scope, member));
  if (!canGoOn) askToYield(scope);
  return !canGoOn;
});
