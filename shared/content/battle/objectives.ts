import { everyone, homeOf, isGone } from '../../battle/combat/roster.ts';
import { turnsToGo } from '../../battle/effects/countdown.ts';
import { roundOf } from '../../battle/effects/trait-effects.ts';
import type { CharacterBlueprint } from '../../battle/model/blueprints.ts';
import { CombatRoot, Hull, InPlay } from '../../battle/model/components.ts';
import type { BattleScope } from '../../battle/model/scope.ts';
import type { Condition } from '../../battle/model/triggers.ts';
import { sum } from '../../core/lists.ts';
import { Entity } from '../../ecs/entity.ts';
import { courier, JUMP_TURNS } from './pirates/courier.ts';
import { hauler } from './sectors/hauler.ts';

const SURVIVAL_ROUNDS = 5;
/** How many times over a Courier's hull counts, beside that of its escort. */
const COURIER_PRIORITY = 1.5;

function shipsOfKind(scope: BattleScope, { id }: CharacterBlueprint): Entity[] {
  return everyone(scope).filter((ship) => ship.has(id));
}

function couriersOut(scope: BattleScope): Entity[] {
  return shipsOfKind(scope, courier).filter((ship) => ship.has(InPlay));
}

const objective = { kind: 'objective', reach: 'rocket' } as const;

export const destroyAll: Condition = {
  ...objective,
  key: 'destroy',
  name: 'Destroy',
  text: 'Beat the enemy. A boss’s escort gives up when it falls, and so does a last small ship at half hull.',
};

export const survive: Condition = {
  ...objective,
  key: 'survive',
  name: 'Survive',
  text: `Last ${SURVIVAL_ROUNDS} rounds, and the enemy breaks off.`,
  counts: 'Rounds left',
  counter: (scope) => SURVIVAL_ROUNDS + 1 - Math.max(1, roundOf(scope)),
  decides(scope) {
    const { round, phase, team } = scope.root.get(CombatRoot);
    return round >= SURVIVAL_ROUNDS && phase === 'opening' && team === 'player' ? 'victory' : undefined;
  },
  // In the last round, damage that stops no attack is wasted: this cancels what it would count for.
  worth: (scope) =>
    roundOf(scope) < SURVIVAL_ROUNDS
      ? 0
      : sum(everyone(scope), (ship) =>
          homeOf(ship) === 'enemy' && !isGone(ship) ? ship.get(Hull).points : 0,
        ),
};

export const protect: Condition = {
  ...objective,
  key: 'protect',
  name: 'Protect',
  text: 'Beat the enemy before it destroys the Hauler. Ships that would go for a drone go for the Hauler instead.',
  counts: 'Hauler’s hull',
  counter: (scope) => sum(shipsOfKind(scope, hauler), (ship) => ship.get(Hull).points),
  decides: (scope) => (shipsOfKind(scope, hauler).some(isGone) ? 'failed' : undefined),
};

export const intercept: Condition = {
  ...objective,
  key: 'intercept',
  name: 'Intercept',
  text: 'Stop the Courier before it jumps away, and beat its escort.',
  counts: 'Jumps in',
  counter: (scope) => sum(couriersOut(scope), (ship) => turnsToGo(ship, JUMP_TURNS)),
  decides: (scope) =>
    shipsOfKind(scope, courier).some((ship) => isGone(ship) && ship.get(Hull).points > 0)
      ? 'failed'
      : undefined,
  worth: (scope) => -COURIER_PRIORITY * sum(couriersOut(scope), (ship) => ship.get(Hull).points),
};
