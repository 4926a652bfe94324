import type { Entity } from '../../ecs/entity.ts';
import { Banks, FULL_CHARGE, Hull, InPlay } from '../model/components.ts';
import type { BattleScope } from '../model/scope.ts';
import { hasStatus } from '../statuses/bearing.ts';
import { leadersOf, teamOf } from './roster.ts';

// What a side keeps in reserve: charge in its banks, and shields.

export function chargeOf(character: Entity): number {
  return character.find(Banks)?.charge ?? 0;
}

/** Whose banks the character draws on: its own, or else its leader's. */
export function bankerOf(scope: BattleScope, character: Entity): Entity | undefined {
  return character.has(Banks)
    ? character
    : leadersOf(scope, teamOf(character)).find((one) => one.has(InPlay));
}

export function spendableCharge(scope: BattleScope, character: Entity): number {
  return chargeOf(bankerOf(scope, character) ?? character);
}

/** Adds to the banks that the character draws on, or takes from them, as far as they go. */
export function changeCharge(scope: BattleScope, character: Entity, change: number): void {
  const leader = bankerOf(scope, character);
  if (!leader?.has(InPlay)) return;
  const banks = leader.edit(Banks);
  const amount = Math.min(FULL_CHARGE, Math.max(0, banks.charge + change)) - banks.charge;
  if (amount === 0) return;
  banks.charge += amount;
  scope.emit({ type: 'charged', who: leader.id, amount });
}

export function canRaiseShield(character: Entity): boolean {
  return !hasStatus(character, 'ionised');
}

export function raiseShield(scope: BattleScope, character: Entity, strength: number): void {
  if (!character.has(InPlay)) return;
  const amount = canRaiseShield(character) ? strength : 0;
  character.edit(Hull).shield += amount;
  scope.emit({ type: 'shielded', who: character.id, amount });
}

/** Gives the strength that the shield had. */
export function dropShield(scope: BattleScope, character: Entity): number {
  const { shield } = character.get(Hull);
  if (shield === 0) return 0;
  character.edit(Hull).shield = 0;
  scope.emit({ type: 'shieldLost', who: character.id });
  return shield;
}
