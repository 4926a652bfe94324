import { best } from '../../core/lists.ts';
import type { Entity } from '../../ecs/entity.ts';
import { defineQuery } from '../../ecs/query.ts';
import type { CharacterBlueprint } from '../model/blueprints.ts';
import {
  Banks,
  Character,
  CharacterRole,
  Hull,
  InHangar,
  InPlay,
  Team,
  Waiting,
} from '../model/components.ts';
import { otherTeam, type RoleKey, type TeamKey } from '../model/keys.ts';
import type { BattleScope } from '../model/scope.ts';

const characters = defineQuery(Character);
const leaders = defineQuery(Banks);
const playing = defineQuery(InPlay);

export function blueprintOf(scope: BattleScope, character: Entity): CharacterBlueprint {
  return scope.content.characters.get(character.get(Character).key);
}

export function teamOf(character: Entity): TeamKey {
  return character.get(Team).team;
}

export function homeOf(character: Entity): TeamKey {
  return character.get(Character).home;
}

export function roleOf(character: Entity): RoleKey {
  return character.get(CharacterRole).role;
}

/** A turret, a pod or a ward. */
export function takesNoOrders(scope: BattleScope, character: Entity): boolean {
  const { build } = blueprintOf(scope, character);
  return build === 'turret' || build === 'ward';
}

export function isGone(character: Entity): boolean {
  return !character.has(InPlay) && !character.has(InHangar) && !character.has(Waiting);
}

/** Everyone, wherever they are and whatever became of them. */
export function everyone(scope: BattleScope): readonly Entity[] {
  return scope.world.select(characters);
}

export function inPlay(scope: BattleScope): readonly Entity[] {
  return scope.world.select(playing);
}

export function membersOf(scope: BattleScope, team: TeamKey): Entity[] {
  return inPlay(scope).filter((character) => teamOf(character) === team);
}

export function foesOf(scope: BattleScope, character: Entity): Entity[] {
  return membersOf(scope, otherTeam(teamOf(character)));
}

/** The rest of its team. */
export function friendsOf(scope: BattleScope, character: Entity): Entity[] {
  return membersOf(scope, teamOf(character)).filter((other) => other !== character);
}

export function hangarOf(scope: BattleScope, team: TeamKey): Entity[] {
  return everyone(scope).filter((character) => character.has(InHangar) && homeOf(character) === team);
}

/** The drones launched from a team's hangar, whichever team holds them now. */
export function dronesOut(scope: BattleScope, team: TeamKey): Entity[] {
  return inPlay(scope).filter(
    (character) =>
      homeOf(character) === team && roleOf(character) === 'Slave' && !takesNoOrders(scope, character),
  );
}

/** Those that hold a team's banks, wherever they are: the Rocket, or bosses. */
export function leadersOf(scope: BattleScope, team: TeamKey): Entity[] {
  return scope.world.select(leaders).filter((character) => homeOf(character) === team);
}

export function weakest(candidates: readonly Entity[]): Entity | undefined {
  return best(candidates, (character) => -character.get(Hull).points);
}

export function sturdiest(candidates: readonly Entity[]): Entity | undefined {
  return best(candidates, (character) => character.get(Hull).points);
}
