import { BOARDING_OBJECTIVES } from '../../shared/deck/model/keys.ts';
import type { Inventory } from './inventory.ts';
import { classesOf } from './lists.ts';

/** What the game ships with at the least. */
function floors(game: Inventory): (readonly [noun: string, least: number, entries: readonly unknown[]])[] {
  const { battle, deck, finds } = game;
  const ships = battle.characters.all;
  return [
    ['sectors', 3, game.sectors],
    ['rockets', 3, game.rockets.all],
    ['drones', 6, finds.drones],
    // Pods and mines do not count, and nor do upgraded abilities.
    ['enemies', 20, ships.filter(({ role, build }) => role === 'Enemy' && build !== 'turret')],
    ['bosses', 6, ships.filter(({ role }) => role === 'Boss')],
    ['abilities', 80, battle.groups.flatMap(({ abilities }) => abilities)],
    ['modules', 45, game.modules.all],
    ['events', 30, game.events.all],
    ['battle objectives', 4, battle.conditions.all.filter(({ kind }) => kind === 'objective')],
    ['officer classes', 4, classesOf(game)],
    ['deck weapons', 8, finds.weapons],
    ['deck enemies', 8, deck.fighters.all.filter(({ civ }) => civ !== 'officers')],
    ['deck objectives', 5, [...BOARDING_OBJECTIVES, 'defend']],
  ];
}

export function unmetFloors(game: Inventory): string[] {
  return floors(game)
    .filter(([, least, entries]) => entries.length < least)
    .map(([noun, least, entries]) => `there are ${entries.length} ${noun}, and should be ${least}`);
}
