import { itemAt } from '../../core/lists.ts';
import type { Entity } from '../../ecs/entity.ts';
import { defineQuery } from '../../ecs/query.ts';
import { enterPlay, hasRoom } from '../combat/presence.ts';
import { dropShield } from '../combat/reserves.ts';
import { roll } from '../combat/rolls.ts';
import { homeOf, inPlay, membersOf, roleOf, teamOf } from '../combat/roster.ts';
import { dial, fire } from '../combat/triggers.ts';
import {
  Ability,
  AiController,
  Banks,
  Character,
  CombatRoot,
  Controller,
  InPlay,
  Spent,
  Waiting,
} from '../model/components.ts';
import { STABLE_ELEMENTS } from '../model/elements.ts';
import type { TeamKey } from '../model/keys.ts';
import type { BattleScope } from '../model/scope.ts';
import { ageStatuses } from '../statuses/bearing.ts';

const ROLLED_ELEMENTS = [...STABLE_ELEMENTS, 'quantum'] as const;
const STABLE_ODDS = [23, 23, 23, 23];
const QUANTUM_ODDS = 8;

const waiting = defineQuery(Waiting);
const spent = defineQuery(Spent);

function keepingTimeWith(scope: BattleScope, team: TeamKey): Entity[] {
  return inPlay(scope).filter((character) => homeOf(character) === team);
}

function fireForTeam(scope: BattleScope, team: TeamKey, moment: 'turnStart' | 'turnEnd'): void {
  // One ship's trait may destroy the next.
  for (const character of keepingTimeWith(scope, team))
    if (character.has(InPlay)) fire(scope, character, moment);
}

function attune(scope: BattleScope, leader: Entity): void {
  // A boss never rolls Quantum, so that its intents can be shown exactly.
  const quantum = roleOf(leader) === 'Boss' ? [] : [QUANTUM_ODDS + dial(scope, leader, 'quantumOdds')];
  const element = itemAt(ROLLED_ELEMENTS, roll(scope, leader, [...STABLE_ODDS, ...quantum]));
  leader.edit(Banks).element = element;
  scope.emit({ type: 'attuned', who: leader.id, element });
}

function startRound(scope: BattleScope): void {
  const { round } = scope.root.get(CombatRoot);
  const [newcomer] = scope.world.select(waiting);
  if (newcomer && round > 1 && hasRoom(scope)) enterPlay(scope, newcomer);
  scope.controllers.enemy.set(AiController, {});
  for (const character of inPlay(scope)) {
    character.edit(Character).rolls = 0;
    if (character.has(Banks)) attune(scope, character);
  }
}

export function openTurn(scope: BattleScope): void {
  const root = scope.root.edit(CombatRoot);
  if (root.team === 'player') root.round++;
  scope.emit({ type: 'turn', team: root.team, round: root.round });
  // A shield goes by the team that holds the ship, so that a captive's lasts through the turn it was raised for.
  for (const character of membersOf(scope, root.team)) {
    if (dial(scope, character, 'keepsShield') <= 0) dropShield(scope, character);
  }
  fireForTeam(scope, root.team, 'turnStart');
  if (root.team === 'player') startRound(scope);
}

export function closeTurn(scope: BattleScope): void {
  const { team } = scope.root.get(CombatRoot);
  fireForTeam(scope, team, 'turnEnd');
  // An enemy that lost its intent during the player's turn stays spent for its own.
  for (const character of scope.world.select(spent)) {
    if (team === 'enemy' || teamOf(character) === team) character.remove(Spent);
  }
  for (const character of keepingTimeWith(scope, team)) {
    ageStatuses(scope, character);
    for (const ability of character.children)
      if (ability.get(Ability).cooldown > 0) ability.edit(Ability).cooldown--;
  }
  scope.controllers[team].set(Controller, {});
}
