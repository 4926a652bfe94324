import type { Entity, EntityId } from '../../ecs/entity.ts';
import { abilityRefusal, actorRefusal } from '../abilities/legality.ts';
import { dataOf, ownerOf } from '../abilities/populate.ts';
import { abilityInProgress } from '../abilities/principal.ts';
import { candidatesFor, takesTarget, targetRefusal } from '../abilities/targets.ts';
import { hangarOf, teamOf } from '../combat/roster.ts';
import type { BattleCommand, UseCommand } from '../model/commands.ts';
import { Ability, CombatRoot } from '../model/components.ts';
import { STABLE_ELEMENTS } from '../model/elements.ts';
import type { Next } from '../model/keys.ts';
import type { BattleScope } from '../model/scope.ts';
import { whatComesNext } from '../turns/control.ts';

const STARTING_DRONES = 2;
const SELECTION_IS_OPEN = 'Pick a target, or cancel, first.';
const NOT_NOW: Readonly<Record<Exclude<Next, 'player'>, string>> = {
  more: 'It is not your turn.',
  interrupted: 'The battle is interrupted.',
  end: 'The battle is over.',
};

export function dronesToDeploy(scope: BattleScope): number {
  return Math.min(STARTING_DRONES, hangarOf(scope, 'player').length);
}

function deployRefusal(scope: BattleScope, drones: readonly EntityId[]): string | undefined {
  const wanted = dronesToDeploy(scope);
  const picked = hangarOf(scope, 'player').filter(({ id }) => drones.includes(id));
  return picked.length === wanted && drones.length === wanted
    ? undefined
    : `Pick ${wanted} different drones from the hangar.`;
}

function choiceRefusal(
  scope: BattleScope,
  ability: Entity,
  { target, element }: UseCommand,
): string | undefined {
  const data = dataOf(scope, ability);
  if (data.takesElement && !STABLE_ELEMENTS.some((stable) => stable === element)) {
    return `${data.name} needs an element other than Quantum.`;
  }
  if (!data.takesElement && element !== undefined) return `${data.name} takes no element.`;
  if (!takesTarget(data)) return target === undefined ? undefined : `${data.name} takes no target.`;
  const use = { scope, actor: ownerOf(ability) };
  const picked = candidatesFor(use, data).find(({ id }) => id === target);
  if (picked) return targetRefusal(use, data, picked);
  return target === undefined ? `${data.name} needs a target.` : `${data.name} cannot be used on that.`;
}

function actionRefusal(
  scope: BattleScope,
  command: Extract<BattleCommand, { ability: EntityId }>,
): string | undefined {
  const ability = scope.world.find(command.ability);
  if (!ability?.has(Ability)) return `There is no ability ${command.ability}.`;
  const aimed = abilityInProgress(scope);
  if (aimed && (command.type === 'aim' || aimed !== ability)) return SELECTION_IS_OPEN;
  const actor = ownerOf(ability);
  if (teamOf(actor) !== 'player') return 'That ship is not yours.';
  const reason = actorRefusal(scope, actor) ?? abilityRefusal(scope, ability);
  if (reason) return reason;
  if (command.type === 'use') return choiceRefusal(scope, ability, command);
  const { name, target } = dataOf(scope, ability);
  return target === 'none' ? `${name} opens no selection.` : undefined;
}

/** Why the command cannot be carried out, if it cannot. Asking changes nothing. */
export function commandRefusal(scope: BattleScope, command: BattleCommand): string | undefined {
  const next = whatComesNext(scope);
  if (next !== 'player') return NOT_NOW[next];
  if (scope.root.get(CombatRoot).phase === 'deploying') {
    return command.type === 'deploy' ? deployRefusal(scope, command.drones) : 'Launch your drones first.';
  }
  switch (command.type) {
    case 'deploy':
      return 'The battle has already begun.';
    case 'aim':
    case 'use':
      return actionRefusal(scope, command);
    case 'cancel':
      return abilityInProgress(scope) ? undefined : 'There is no selection to cancel.';
    case 'endTurn':
      return abilityInProgress(scope) ? SELECTION_IS_OPEN : undefined;
    default:
      return `There is no such command: ${JSON.stringify(command)}.`;
  }
}
