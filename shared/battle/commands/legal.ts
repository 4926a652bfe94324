import type { Entity, EntityId } from '../../ecs/entity.ts';
import { actorRefusal, readinessRefusal } from '../abilities/legality.ts';
import { dataOf, ownerOf } from '../abilities/populate.ts';
import { abilityInProgress } from '../abilities/principal.ts';
import { legalTargets, takesTarget } from '../abilities/targets.ts';
import { hangarOf, membersOf } from '../combat/roster.ts';
import type { BattleCommand } from '../model/commands.ts';
import { CombatRoot } from '../model/components.ts';
import { STABLE_ELEMENTS } from '../model/elements.ts';
import type { BattleScope } from '../model/scope.ts';
import { whatComesNext } from '../turns/control.ts';
import { dronesToDeploy } from './refusal.ts';

function combinations(ids: readonly EntityId[], size: number): EntityId[][] {
  if (size === 0) return [[]];
  return ids.flatMap((id, index) =>
    combinations(ids.slice(index + 1), size - 1).map((rest) => [id, ...rest]),
  );
}

function addUses(scope: BattleScope, entity: Entity, commands: BattleCommand[]): void {
  if (readinessRefusal(scope, entity)) return;
  const data = dataOf(scope, entity);
  const targets = legalTargets({ scope, actor: ownerOf(entity) }, data);
  const ability = entity.id;
  if (!takesTarget(data)) {
    if (targets.length > 0) commands.push({ type: 'use', ability });
    return;
  }
  for (const { id: target } of targets) {
    if (!data.takesElement) commands.push({ type: 'use', ability, target });
    else for (const element of STABLE_ELEMENTS) commands.push({ type: 'use', ability, target, element });
  }
}

/** Every move that the player can make. `aim` is left out, since it only leads to a `use` that is listed. */
export function legalCommands(scope: BattleScope): BattleCommand[] {
  if (whatComesNext(scope) !== 'player') return [];
  if (scope.root.get(CombatRoot).phase === 'deploying') {
    const hangar = hangarOf(scope, 'player').map(({ id }) => id);
    return combinations(hangar, dronesToDeploy(scope)).map((drones) => ({ type: 'deploy', drones }));
  }
  const commands: BattleCommand[] = [];
  const aimed = abilityInProgress(scope);
  if (aimed) addUses(scope, aimed, commands);
  else {
    for (const member of membersOf(scope, 'player')) {
      if (!actorRefusal(scope, member))
        for (const ability of member.children) addUses(scope, ability, commands);
    }
  }
  commands.push({ type: aimed ? 'cancel' : 'endTurn' });
  return commands;
}
