import type { Entity } from '../../ecs/entity.ts';
import { Attentive, Fitted, Terms } from '../model/components.ts';
import type { BattleScope } from '../model/scope.ts';
import type { Reach } from '../model/triggers.ts';
import { blueprintOf, everyone, homeOf, roleOf } from './roster.ts';
import { traitsOf } from './triggers.ts';

const REACHES: Readonly<Record<Reach, (character: Entity) => boolean>> = {
  rocket: (character) => roleOf(character) === 'Master',
  drones: (character) => homeOf(character) === 'player' && roleOf(character) === 'Slave',
  fleet: (character) => homeOf(character) === 'player',
  enemies: (character) => homeOf(character) === 'enemy',
  everyone: () => true,
};

/** Gives a character those of the battle's conditions that reach it. */
export function fit(scope: BattleScope, character: Entity): void {
  // A ward flies with the fleet, but is no part of it.
  const isWard = blueprintOf(scope, character).build === 'ward';
  const conditions = scope.root.get(Terms).conditions.filter((key) => {
    const { reach } = scope.content.conditions.get(key);
    return isWard ? reach === 'everyone' : REACHES[reach](character);
  });
  if (conditions.length > 0) character.set(Fitted, { conditions });
  else character.remove(Fitted);
  if (traitsOf(scope, character).some(({ on, decides, dials }) => on ?? decides ?? dials?.guards))
    character.set(Attentive);
}

export function loseCondition(scope: BattleScope, key: string): void {
  const terms = scope.root.edit(Terms);
  terms.conditions = terms.conditions.filter((other) => other !== key);
  for (const character of everyone(scope)) fit(scope, character);
}
