import { mix } from '../../core/hash.ts';
import { itemAt } from '../../core/lists.ts';
import { Dice } from './components.ts';
import type { DeckScope } from './scope.ts';

/** From 0 up to, but not including, 1. */
function fraction({ root }: DeckScope): number {
  const dice = root.edit(Dice);
  return mix(dice.salt, dice.rolls++) / 0x1_0000_0000;
}

export function chance(scope: DeckScope, odds: number): boolean {
  return fraction(scope) < odds;
}

/** Both ends are included. */
export function rollBetween(scope: DeckScope, least: number, most: number): number {
  return least + Math.floor(fraction(scope) * (most - least + 1));
}

export function pick<Item>(scope: DeckScope, items: readonly Item[]): Item | undefined {
  return items.length === 0 ? undefined : itemAt(items, rollBetween(scope, 0, items.length - 1));
}
