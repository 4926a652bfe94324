import { Catalogue } from '../../core/catalogue.ts';
import type { ComponentType } from '../../ecs/component.ts';
import type { AbilityData, AbilityGroup } from './ability-data.ts';
import type { CharacterBlueprint } from './blueprints.ts';
import { BATTLE_COMPONENTS } from './components.ts';
import type { Condition } from './triggers.ts';

/** The blueprints that a battle is played with. The rules import none, so a test can bring its own. */
export interface BattleContent {
  readonly characters: Catalogue<CharacterBlueprint>;
  readonly abilities: Catalogue<AbilityData>;
  readonly conditions: Catalogue<Condition>;
  /** In the order in which a character's menu lists them. */
  readonly groups: readonly AbilityGroup[];
  readonly components: readonly ComponentType[];
}

export function defineBattleContent(
  characters: readonly CharacterBlueprint[],
  sharedGroups: readonly AbilityGroup[],
  conditions: readonly Condition[] = [],
): BattleContent {
  const groups = [
    ...sharedGroups.filter(({ leads }) => leads),
    ...characters.map(({ kit }) => kit),
    ...sharedGroups.filter(({ leads }) => !leads),
  ];
  return {
    characters: new Catalogue('character', characters),
    abilities: new Catalogue(
      'ability',
      groups.flatMap(({ abilities }) =>
        abilities.flatMap((data) => (data.upgraded ? [data, data.upgraded] : [data])),
      ),
    ),
    conditions: new Catalogue('condition', conditions),
    groups,
    components: [...BATTLE_COMPONENTS, ...characters.map(({ id }) => id)],
  };
}
