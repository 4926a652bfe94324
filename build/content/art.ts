import { LOOKS } from '../../renderer/director/deck/looks.ts';
import type { ArtKind, Inventory } from './inventory.ts';
import { classesOf, keysOf, outside } from './lists.ts';

function neededArt(game: Inventory): (readonly [ArtKind, readonly string[]])[] {
  const { battle, deck } = game;
  const faces = classesOf(game).flatMap((key) =>
    Array.from({ length: LOOKS }, (_, look) => `${key}-${look}`),
  );
  const traits = battle.characters.all.flatMap((ship) => ship.traits);
  // A module is shown by its picture.
  const conditions = battle.conditions.all.filter(({ kind }) => kind !== 'module');
  return [
    ['ship', keysOf(battle.characters.all)],
    ['module', keysOf(game.modules.all)],
    ['event', keysOf(game.events.all)],
    ['sky', [...keysOf(game.sectors), ...game.encounters.all.map(({ sky }) => sky)]],
    ['icon', keysOf([...traits, ...conditions])],
    ['figure', [...faces, ...outside(keysOf(deck.fighters.all), classesOf(game))]],
    ['portrait', faces],
    ['weapon', [...game.finds.weapons, ...keysOf(deck.fighters.all.flatMap(({ weapon }) => weapon ?? []))]],
  ];
}

export function missingArt(game: Inventory): string[] {
  return neededArt(game).flatMap(([kind, keys]) =>
    outside(keys, Object.keys(game.art[kind])).map((key) => `${kind} "${key}" is not drawn`),
  );
}
