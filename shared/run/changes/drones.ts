import { abilityInfoFor } from '../../battle/view/showroom.ts';
import type { Entity } from '../../ecs/entity.ts';
import { meet } from '../chronicle.ts';
import { Drone, DRONES, MOST_DRONES } from '../model/components.ts';
import { known } from '../model/known.ts';
import type { RunScope } from '../model/scope.ts';
import { allowed, type ChangeRule } from './rule.ts';

function upgradableKeys({ content }: RunScope, entity: Entity): string[] {
  const { key, upgrades } = entity.get(Drone);
  const { abilities } = content.battle.characters.get(key).kit;
  return abilities
    .filter((ability) => ability.upgraded && !upgrades.includes(ability.key))
    .map((ability) => ability.key);
}

function ownerOf(scope: RunScope, ability: string): Entity | undefined {
  return scope.world.select(DRONES).find((entity) => upgradableKeys(scope, entity).includes(ability));
}

export const drone: ChangeRule = {
  candidates({ world, content }, change) {
    const aboard = world.select(DRONES).map((entity) => entity.get(Drone).key);
    const missing = content.finds.drones.filter((key) => !aboard.includes(key));
    return aboard.length < MOST_DRONES ? allowed(change, missing) : [];
  },
  apply(scope, change) {
    const { key, hull } = scope.content.battle.characters.get(known(change.key));
    scope.world.spawn().set(Drone, { key, hull });
    meet(scope, 'ship', [key]);
  },
  describe({ content }, { key }) {
    if (!key) return { title: 'A drone', text: 'It joins your hangar.' };
    const { name, blurb } = content.battle.characters.get(key);
    return { title: name, text: blurb };
  },
};

export const upgrade: ChangeRule = {
  candidates: (scope, change) =>
    allowed(
      change,
      scope.world.select(DRONES).flatMap((entity) => upgradableKeys(scope, entity)),
    ),
  apply: (scope, { key }) =>
    known(ownerOf(scope, known(key)))
      .edit(Drone)
      .upgrades.push(known(key)),
  describe({ content }, { key }) {
    if (!key) return { title: 'An upgrade', text: 'For one ability of one drone.' };
    const { name, text } = abilityInfoFor(
      content.battle,
      known(content.battle.abilities.get(key).upgraded).key,
    );
    return { title: name, text };
  },
};

export const mendDrones: ChangeRule = {
  apply({ world, content }) {
    for (const entity of world.select(DRONES))
      entity.edit(Drone).hull = content.battle.characters.get(entity.get(Drone).key).hull;
  },
  describe: () => ({ title: 'Drones mended', text: 'Every drone regains all its hull.' }),
};
