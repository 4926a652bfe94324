import { recall, remember } from '../../../battle/combat/memory.ts';
import { membersOf, roleOf, teamOf } from '../../../battle/combat/roster.ts';
import { refresh } from '../../../battle/effects/again.ts';
import { roundOf } from '../../../battle/effects/trait-effects.ts';
import type { AbilityData } from '../../../battle/model/ability-data.ts';
import { InPlay } from '../../../battle/model/components.ts';
import { MARKS } from '../../../battle/model/elements.ts';
import type { BattleScope } from '../../../battle/model/scope.ts';
import type { Triggers } from '../../../battle/model/triggers.ts';
import { hasStatus } from '../../../battle/statuses/bearing.ts';
import type { Entity } from '../../../ecs/entity.ts';
import type { Announce } from './school.ts';

// Questions and rules that more than one school needs.

export function rocketOf(scope: BattleScope): Entity | undefined {
  return membersOf(scope, 'player').find((ship) => roleOf(ship) === 'Master');
}

/** The ship that an event is about, if it fights for the enemy. */
export function enemyById(scope: BattleScope, id: number): Entity | undefined {
  const ship = scope.world.get(id);
  return teamOf(ship) === 'enemy' ? ship : undefined;
}

export function marksOn(ship: Entity): number {
  return Object.values(MARKS).filter((mark) => hasStatus(ship, mark)).length;
}

/** True only the first time that it is asked of `deed` in a round. */
export function isFirstThisRound(scope: BattleScope, deed: string): boolean {
  const rocket = rocketOf(scope);
  if (!rocket || recall(rocket, deed) === roundOf(scope)) return false;
  remember(rocket, deed, roundOf(scope));
  return true;
}

/** Gives back the action that an ability took. It does so once a turn, so that no turn is endless. */
export function costsNoAction(
  deed: string,
  announce: Announce,
  applies: (ability: AbilityData, scope: BattleScope) => boolean,
): Triggers['performed'] {
  return ({ scope, actor }, ability) => {
    if (!applies(ability, scope) || !actor.has(InPlay) || !isFirstThisRound(scope, deed)) return;
    announce(scope, actor);
    refresh(scope, actor);
  };
}
