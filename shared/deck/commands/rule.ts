import type { Entity, EntityId } from '../../ecs/entity.ts';
import { leave, leavingRefusal } from '../missions/leaving.ts';
import type { DeckCommand } from '../model/commands.ts';
import { Anchored, DeckRoot, Officer, Stance, StandingGround } from '../model/components.ts';
import { SQUAD } from '../model/queries.ts';
import type { DeckScope } from '../model/scope.ts';
import { isUp } from '../people/senses.ts';
import { tileOf } from '../space/body.ts';
import { forgetOrders, ruleOnOrder } from './orders.ts';
import type { Ruling } from './ruling.ts';
import { ruleOnSkill } from './skills.ts';

/** Those of the named who can take an order, or why none can. */
function listeners(scope: DeckScope, ids: readonly EntityId[]): [Entity, ...Entity[]] | string {
  if (scope.root.get(DeckRoot).autopilot)
    return 'The officers are fighting by themselves. Take command first.';
  const named = [...new Set(ids)].map((id) => scope.world.find(id));
  if (!named.every((entity) => entity?.has(Officer))) return 'Only officers take orders.';
  const [first, ...others] = named.filter(isUp);
  return first ? [first, ...others] : 'Select an officer who is standing.';
}

function ruleOnAutopilot(scope: DeckScope, isOn: boolean): Ruling {
  const squad = scope.world.select(SQUAD);
  if (squad.length === 0) return 'There is no squad to command.';
  if (scope.root.get(DeckRoot).autopilot === isOn)
    return isOn ? 'They are already fighting by themselves.' : 'You are already in command.';
  return () => {
    scope.root.edit(DeckRoot).autopilot = isOn;
    for (const officer of squad)
      forgetOrders(scope, officer.remove(Anchored).remove(Stance).remove(StandingGround));
  };
}

export function ruleOn(scope: DeckScope, command: DeckCommand): Ruling {
  if (scope.root.get(DeckRoot).outcome !== null) return 'The fight is over.';
  if (command.type === 'autopilot') return ruleOnAutopilot(scope, command.on);
  if (command.type === 'leave') return leavingRefusal(scope) ?? (() => leave(scope));

  const officers = listeners(scope, command.type === 'skill' ? [command.officer] : command.officers);
  if (typeof officers === 'string') return officers;
  const forEach =
    (change: (officer: Entity) => void): Ruling =>
    () =>
      officers.forEach(change);
  switch (command.type) {
    case 'skill':
      return ruleOnSkill(scope, officers[0], command.at);
    case 'stop':
      return forEach((officer) => forgetOrders(scope, officer));
    case 'hold':
      return forEach((officer) =>
        command.on ? officer.set(Anchored, { tile: tileOf(officer) }) : officer.remove(Anchored),
      );
    case 'standGround':
      return forEach((officer) =>
        command.on ? officer.set(StandingGround) : officer.remove(StandingGround),
      );
    case 'stance':
      return forEach((officer) => officer.set(Stance, { stance: command.stance }));
    default:
      return ruleOnOrder(scope, officers, command);
  }
}
