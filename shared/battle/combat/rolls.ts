import { seededDice, type Dice } from '../../core/dice.ts';
import type { Entity } from '../../ecs/entity.ts';
import { Character, CombatRoot } from '../model/components.ts';
import type { BattleScope } from '../model/scope.ts';

export function battleDice(seed: string): Dice {
  return seededDice(seed, 'battle');
}

/** Each character has its own run of rolls in each round, so that a rewound turn meets the same luck. */
export function roll(scope: BattleScope, roller: Entity, weights: readonly number[]): number {
  const occasion = [scope.root.get(CombatRoot).round, roller.id, roller.edit(Character).rolls++];
  return scope.dice.roll(weights, occasion);
}

/** Failure is outcome 0, so dice that always give 0 play a turn in which no chance comes off. */
export function chance(scope: BattleScope, roller: Entity, percent: number): boolean {
  if (percent <= 0 || percent >= 100) return percent >= 100;
  return roll(scope, roller, [100 - percent, percent]) === 1;
}
