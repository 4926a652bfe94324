import { defineQuery } from '../../ecs/query.ts';
import { isPrincipalHeld } from '../abilities/principal.ts';
import { CombatRoot, Controller, Interruption, Unequipped } from '../model/components.ts';
import type { Next, TeamKey } from '../model/keys.ts';
import type { BattleScope } from '../model/scope.ts';

export const unequipped = defineQuery(Unequipped);

/** Nothing starts while an action is in progress, or while the battle waits for something outside it. */
export function isHeldUp(scope: BattleScope): boolean {
  return isPrincipalHeld(scope) || scope.root.has(Interruption);
}

/** Whether a turn is under way, with everyone ready and nothing in progress. */
export function isOpenForDecisions(scope: BattleScope): boolean {
  return (
    scope.root.get(CombatRoot).phase === 'acting' &&
    !isHeldUp(scope) &&
    scope.world.select(unequipped).length === 0
  );
}

export function isTurnOf(scope: BattleScope, team: TeamKey): boolean {
  return scope.root.get(CombatRoot).team === team;
}

export function abilitiesLeft(scope: BattleScope, team: TeamKey): number {
  const { limit, performed } = scope.controllers[team].get(Controller);
  return limit - performed;
}

/** How a controller tells the root that its team is done. */
export function askToYield(scope: BattleScope): void {
  scope.root.edit(CombatRoot).phase = 'closing';
}

export function whatComesNext(scope: BattleScope): Next {
  const { phase, team } = scope.root.get(CombatRoot);
  if (phase === 'over') return 'end';
  if (scope.root.has(Interruption)) return 'interrupted';
  return phase === 'deploying' || (phase === 'acting' && team === 'player') ? 'player' : 'more';
}
