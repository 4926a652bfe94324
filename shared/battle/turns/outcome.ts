import type { Entity } from '../../ecs/entity.ts';
import { leavePlay } from '../combat/presence.ts';
import { blueprintOf, everyone, homeOf, inPlay, isGone, leadersOf, teamOf } from '../combat/roster.ts';
import { isFlagship } from '../model/blueprints.ts';
import { CombatRoot, Hull, InPlay, Waiting } from '../model/components.ts';
import type { Outcome } from '../model/keys.ts';
import type { BattleScope } from '../model/scope.ts';
import { hasStatus } from '../statuses/bearing.ts';

function isStillFighting(character: Entity): boolean {
  return (
    homeOf(character) === 'enemy' &&
    teamOf(character) === 'enemy' &&
    (character.has(InPlay) || character.has(Waiting))
  );
}

/** The enemy gives up when its boss falls, or when all that it has left is one small ship at half hull. */
function isEnemyBeaten(scope: BattleScope): boolean {
  const bosses = leadersOf(scope, 'enemy');
  if (bosses.length > 0 && bosses.every(isGone)) return true;
  const [last, another] = everyone(scope).filter(isStillFighting);
  if (!last) return true;
  if (another || isFlagship(blueprintOf(scope, last))) return false;
  const { points, max } = last.get(Hull);
  return points * 2 <= max;
}

export function judge(scope: BattleScope): Outcome | undefined {
  const [rocket] = leadersOf(scope, 'player');
  if (!rocket?.has(InPlay)) return 'defeat';
  if (isEnemyBeaten(scope)) return 'victory';
  const { phase, team } = scope.root.get(CombatRoot);
  return phase === 'opening' && team === 'player' && hasStatus(rocket, 'fleeing') ? 'fled' : undefined;
}

export function conclude(scope: BattleScope, outcome: Outcome): void {
  if (outcome === 'victory') {
    for (const character of inPlay(scope))
      if (homeOf(character) === 'enemy') leavePlay(scope, character, 'surrendered');
  }
  const root = scope.root.edit(CombatRoot);
  root.phase = 'over';
  root.outcome = outcome;
  scope.emit({ type: 'ended', outcome });
}
