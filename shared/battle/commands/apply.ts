import { abilityInProgress, beginAction } from '../abilities/principal.ts';
import { enterPlay } from '../combat/presence.ts';
import type { BattleCommand } from '../model/commands.ts';
import { Action, CombatRoot } from '../model/components.ts';
import type { BattleScope } from '../model/scope.ts';
import { askToYield } from '../turns/control.ts';

/** Writes a legal command into the components, for the systems to take up. */
export function applyCommand(scope: BattleScope, command: BattleCommand): void {
  switch (command.type) {
    case 'deploy':
      for (const id of command.drones) enterPlay(scope, scope.world.get(id));
      scope.root.edit(CombatRoot).phase = 'opening';
      return;
    case 'aim':
      beginAction(scope, scope.world.get(command.ability), {
        stage: 'choosing',
        target: null,
        element: null,
      });
      return;
    case 'use': {
      const ability = scope.world.get(command.ability);
      const choice = {
        stage: 'chosen',
        target: command.target ?? null,
        element: command.element ?? null,
      } as const;
      if (ability.has(Action)) ability.set(Action, choice);
      else beginAction(scope, ability, choice);
      return;
    }
    case 'cancel':
      abilityInProgress(scope)?.set(Action, { stage: 'cancelled' });
      return;
    case 'endTurn':
      askToYield(scope);
  }
}
