import type { Entity } from '../../ecs/entity.ts';
import { roleOf } from '../combat/roster.ts';
import type { AbilityData, AbilityUsability } from '../model/ability-data.ts';
import { Ability, Upgrades } from '../model/components.ts';
import type { BattleScope } from '../model/scope.ts';

function isUsableBy(usability: AbilityUsability, character: Entity): boolean {
  switch (usability.kind) {
    case 'All':
      return true;
    case 'Unique':
      return character.has(usability.character);
    case 'Role':
      return roleOf(character) === usability.role;
  }
}

export function blueprintsFor(scope: BattleScope, character: Entity): AbilityData[] {
  const blueprints: AbilityData[] = [];
  for (const { usability, abilities } of scope.content.groups) {
    if (isUsableBy(usability, character)) blueprints.push(...abilities);
  }
  const upgrades = character.find(Upgrades)?.abilities;
  return upgrades
    ? blueprints.map((data) => (upgrades.includes(data.key) && data.upgraded) || data)
    : blueprints;
}

/** Gives the character one child entity for each ability that it may use. */
export function populateAbilities(scope: BattleScope, character: Entity): void {
  for (const { key, uses } of blueprintsFor(scope, character)) {
    scope.world.spawn(character).set(Ability, { key, usesLeft: uses ?? null });
  }
}

export function dataOf(scope: BattleScope, ability: Entity): AbilityData {
  return scope.content.abilities.get(ability.get(Ability).key);
}

export function ownerOf(ability: Entity): Entity {
  if (!ability.parent) throw new Error(`Ability ${ability.id} belongs to nobody.`);
  return ability.parent;
}
