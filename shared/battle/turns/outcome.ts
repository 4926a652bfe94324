import type { Entity } from '../../ecs/entity.ts';
import { leavePlay } from '../combat/presence.ts';
import {
  blueprintOf,
  everyone,
  homeOf,
  inPlay,
  isGone,
  leadersOf,
  teamOf,
  takesNoOrders,
} from '../combat/roster.ts';
import { attentiveCharacters, traitsOf } from '../combat/triggers.ts';
import { isFlagship } from '../model/blueprints.ts';
import { CombatRoot, Hull, InPlay, Waiting } from '../model/components.ts';
import type { Outcome } from '../model/keys.ts';
import type { BattleScope } from '../model/scope.ts';
import { hasStatus } from '../statuses/bearing.ts';

function isStillFighting(scope: BattleScope, character: Entity): boolean {
  return (
    homeOf(character) === 'enemy' &&
    teamOf(character) === 'enemy' &&
    !takesNoOrders(scope, character) &&
    (character.has(InPlay) || character.has(Waiting))
  );
}

/** The enemy gives up when its boss falls, or when all that it has left is one small ship at half hull. */
function isEnemyBeaten(scope: BattleScope): boolean {
  const bosses = leadersOf(scope, 'enemy');
  if (bosses.length > 0 && bosses.every(isGone)) return true;
  const [last, another] = everyone(scope).filter((character) => isStillFighting(scope, character));
  if (!last) return true;
  if (another || isFlagship(blueprintOf(scope, last))) return false;
  const { points, max } = last.get(Hull);
  return points * 2 <= max;
}

export function judge(scope: BattleScope): Outcome | undefined {
  const [rocket] = leadersOf(scope, 'player');
  if (!rocket?.has(InPlay)) return 'defeat';
  for (const bearer of attentiveCharacters(scope)) {
    for (const { decides } of traitsOf(scope, bearer)) {
      const outcome = decides?.(scope, bearer);
      if (outcome) return outcome;
    }
  }
  if (isEnemyBeaten(scope)) return 'victory';
  const { phase, team } = scope.root.get(CombatRoot);
  return phase === 'opening' && team === 'player' && hasStatus(rocket, 'fleeing') ? 'fled' : undefined;
}

export function conclude(scope: BattleScope, outcome: Outcome): void {
  if (outcome === 'victory') {
    // When an objective wins the battle, an enemy with fight left in it only breaks off.
    const isBeaten = isEnemyBeaten(scope);
    for (const enemy of inPlay(scope).filter((character) => homeOf(character) === 'enemy')) {
      leavePlay(scope, enemy, isBeaten && !takesNoOrders(scope, enemy) ? 'surrendered' : 'escaped');
    }
  }
  const root = scope.root.edit(CombatRoot);
  root.phase = 'over';
  root.outcome = outcome;
  scope.emit({ type: 'ended', outcome });
}
