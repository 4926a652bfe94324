import { CombatRoot } from '../model/components.ts';
import { otherTeam } from '../model/keys.ts';
import type { BattleScope } from '../model/scope.ts';
import { isHeldUp } from '../turns/control.ts';
import { conclude, judge } from '../turns/outcome.ts';
import { closeTurn, openTurn } from '../turns/upkeep.ts';
import { defineBattleSystem } from './define.ts';

function advance(scope: BattleScope): boolean {
  const root = scope.root.edit(CombatRoot);
  if (root.phase === 'deploying' || root.phase === 'over') return false;
  const outcome = judge(scope);
  if (outcome) conclude(scope, outcome);
  else if (root.phase === 'opening') {
    root.phase = 'acting';
    openTurn(scope);
    // Even if nobody on either side can act, a step must come to an end.
    if (root.team === 'player') scope.isStepFull = true;
  }
  // The yield waits for the next step, so that a step holds an action and nothing else.
  else if (root.phase === 'closing' && !scope.isStepFull) {
    closeTurn(scope);
    root.team = otherTeam(root.team);
    root.phase = 'opening';
  } else return false;
  return true;
}

/** Passes the turn between the teams, and ends the battle as soon as it is decided. */
export const CoreCombatSystem = defineBattleSystem('CoreCombatSystem', (scope) => {
  let changed = false;
  while (!isHeldUp(scope) && advance(scope)) changed = true;
  return changed;
});
