import { populateAbilities } from '../abilities/populate.ts';
import { Unequipped } from '../model/components.ts';
import { unequipped } from '../turns/control.ts';
import { defineBattleSystem } from './define.ts';

/** Gives each character its abilities as it enters play. */
export const CharacterSystem = defineBattleSystem('CharacterSystem', (scope) => {
  const newcomers = scope.world.select(unequipped);
  for (const character of newcomers) populateAbilities(scope, character.remove(Unequipped));
  return newcomers.length > 0;
});
