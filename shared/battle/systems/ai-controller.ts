import { best } from '../../core/lists.ts';
import type { Entity } from '../../ecs/entity.ts';
import { actorRefusal, readinessRefusal } from '../abilities/legality.ts';
import { aimAtOwnSide, intending, isIntentLegal, loseIntent } from '../ai/intents.ts';
import { homeOf, membersOf, roleOf, teamOf } from '../combat/roster.ts';
import {
  AiAbilitySelectionQuery,
  AiController,
  Character,
  Controller,
  Deliberating,
  Intent,
} from '../model/components.ts';
import type { BattleScope } from '../model/scope.ts';
import { hasStatus } from '../statuses/bearing.ts';
import { abilitiesLeft, askToYield, isOpenForDecisions, isTurnOf } from '../turns/control.ts';
import { defineBattleSystem } from './define.ts';

function query(scope: BattleScope, character: Entity, order: number, isSecondThought: boolean): void {
  character.remove(Intent).set(Deliberating, { order, isSecondThought });
  for (const ability of character.children)
    if (!readinessRefusal(scope, ability)) ability.set(AiAbilitySelectionQuery);
}

/** Drops an intent whose actor is out of action, or else reopens one that is no longer legal. */
function reviewIntents(scope: BattleScope): boolean {
  const planners = scope.world.select(intending);
  const stopped = planners.find((one) => teamOf(one) !== 'enemy' || actorRefusal(scope, one));
  if (stopped) {
    loseIntent(scope, stopped);
    return true;
  }
  const thwarted = planners.find((one) => !isIntentLegal(scope, one));
  if (!thwarted) return false;
  // Given a second thought, a Turned ship would simply not attack.
  if (hasStatus(thwarted, 'turned')) aimAtOwnSide(scope, thwarted);
  else query(scope, thwarted, thwarted.get(Intent).order, true);
  return true;
}

/** Asks one more character for an intent: a boss first, and then whoever has waited longest. */
function planIntent(scope: BattleScope): boolean {
  const controller = scope.controllers.enemy;
  if (controller.get(AiController).planned >= controller.get(Controller).limit) return false;
  // Planning during the player's turn leaves out captives, which go home as that turn ends.
  const stays = (member: Entity): boolean => homeOf(member) === 'enemy' || isTurnOf(scope, 'enemy');
  const idle = membersOf(scope, 'enemy').filter(
    (member) => !member.has(Intent) && stays(member) && !actorRefusal(scope, member),
  );
  const next = best(idle, (member) =>
    roleOf(member) === 'Boss' ? Infinity : -member.get(Character).lastActed,
  );
  if (next) query(scope, next, controller.edit(AiController).planned++, false);
  return next !== undefined;
}

/** Keeps the enemy's intents true, one character to a pass, and ends its turn when they are done. */
export const AiControllerSystem = defineBattleSystem('AiControllerSystem', (scope) => {
  if (!isOpenForDecisions(scope)) return false;
  if (reviewIntents(scope) || planIntent(scope)) return true;
  const isDone =
    isTurnOf(scope, 'enemy') &&
    (abilitiesLeft(scope, 'enemy') === 0 || scope.world.select(intending).length === 0);
  if (isDone) askToYield(scope);
  return isDone;
});
