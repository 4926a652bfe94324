import { itemAt } from '../../core/lists.ts';
import { Battle } from '../battle.ts';
import { spawnCharacter } from '../combat/presence.ts';
import type { CharacterBlueprint, FleetShip } from '../model/blueprints.ts';
import type { BattleContent } from '../model/content.ts';
import { abilityInfo } from './abilities.ts';
import { projectBattle } from './project.ts';
import type { AbilityInfo, CharacterView } from './types.ts';

// Ships and abilities are described by the rules, which need a world. Outside a battle they get an empty one.

function emptyBattle(content: BattleContent): Battle {
  return new Battle(content, { roll: () => 0 });
}

export function ownerOfAbility(content: BattleContent, key: string): CharacterBlueprint {
  const owner = content.characters.all.find(({ kit }) =>
    kit.abilities.some((ability) => ability.key === key || ability.upgraded?.key === key),
  );
  if (!owner) throw new Error(`No character has the ability "${key}".`);
  return owner;
}

export function abilityInfoFor(content: BattleContent, key: string): AbilityInfo {
  const { scope } = emptyBattle(content);
  const actor = spawnCharacter(scope, ownerOfAbility(content, key), 'player');
  return abilityInfo({ scope, actor }, content.abilities.get(key));
}

/** A ship as it would enter a battle on its own. */
export function shipOnShow(
  content: BattleContent,
  ship: Pick<FleetShip, 'key'> & Partial<FleetShip>,
): CharacterView {
  const { scope } = emptyBattle(content);
  const blueprint = content.characters.get(ship.key);
  spawnCharacter(scope, blueprint, blueprint.preference ? 'enemy' : 'player', ship);
  return itemAt(projectBattle(scope).characters, 0);
}
