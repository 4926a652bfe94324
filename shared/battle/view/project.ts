import type { Entity } from '../../ecs/entity.ts';
import { actorRefusal } from '../abilities/legality.ts';
import { blueprintsFor } from '../abilities/populate.ts';
import { abilityInProgress } from '../abilities/principal.ts';
import { leadEffect, missPercent } from '../abilities/resolve.ts';
import { affectedBy } from '../abilities/targets.ts';
import { intendedAbility, intenders } from '../ai/intents.ts';
import { PREFERENCES } from '../ai/scoring.ts';
import { escalation } from '../combat/damage.ts';
import { blueprintOf, everyone, takesNoOrders, roleOf, teamOf } from '../combat/roster.ts';
import { dronesToDeploy } from '../commands/refusal.ts';
import { isFlagship, type CharacterBlueprint } from '../model/blueprints.ts';
import {
  Action,
  Banks,
  Character,
  CombatRoot,
  Controller,
  Crippled,
  Hull,
  InHangar,
  InPlay,
  Intent,
  Statuses,
  Waiting,
  Terms,
  Fitted,
  Boarding,
} from '../model/components.ts';
import type { BattleScope } from '../model/scope.ts';
import type { Trait } from '../model/triggers.ts';
import { abilitiesLeft, whatComesNext } from '../turns/control.ts';
import { abilityInfo, abilityView } from './abilities.ts';
import type { BattleView, CharacterView, ConditionView, IntentView, TraitView } from './types.ts';

function placeOf(character: Entity): CharacterView['place'] {
  if (character.has(InPlay)) return 'field';
  if (character.has(InHangar)) return 'hangar';
  return character.has(Waiting) ? 'waiting' : 'gone';
}

function sizeOf(blueprint: CharacterBlueprint): CharacterView['size'] {
  if (blueprint.build === 'turret' || blueprint.build === 'ward') return blueprint.build;
  return isFlagship(blueprint) ? 'flagship' : 'small';
}

function nameOf(scope: BattleScope, character: Entity): string {
  const { name } = blueprintOf(scope, character);
  const station = character.find(Boarding)?.station;
  if (station) return `${name} to the ${station}`;
  const { ordinal } = character.get(Character);
  return ordinal > 1 && !takesNoOrders(scope, character) ? `${name} ${ordinal}` : name;
}

function traitView(
  scope: BattleScope,
  { key, name, text, counter, threat }: Trait,
  bearer: Entity | undefined,
): TraitView {
  const looming = bearer?.has(InPlay) ? threat?.(scope, bearer) : undefined;
  return {
    key,
    name,
    text,
    counter: (bearer && counter?.(scope, bearer)) ?? null,
    threat: looming ? { target: looming.target.id, label: looming.label } : null,
  };
}

function conditionView(scope: BattleScope, key: string): ConditionView {
  const condition = scope.content.conditions.get(key);
  const bearer = everyone(scope).find((character) => character.find(Fitted)?.conditions.includes(key));
  return { ...traitView(scope, condition, bearer), kind: condition.kind, counts: condition.counts ?? null };
}

function characterView(scope: BattleScope, character: Entity): CharacterView {
  const blueprint = blueprintOf(scope, character);
  const { key, home, element } = character.get(Character);
  const { points, max, shield } = character.get(Hull);
  const banks = character.find(Banks);
  const isUnmanned = takesNoOrders(scope, character);
  const isCommanded = teamOf(character) === 'player' && character.has(InPlay) && !isUnmanned;
  return {
    id: character.id,
    key,
    name: nameOf(scope, character),
    blurb: blueprint.blurb,
    role: roleOf(character),
    team: teamOf(character),
    home,
    place: placeOf(character),
    size: sizeOf(blueprint),
    berth: character.find(InPlay)?.berth ?? null,
    isCrippled: character.has(Crippled),
    hull: points,
    maxHull: max,
    shield,
    endangered: 0,
    element,
    banks: banks ? { charge: banks.charge, element: banks.element } : null,
    statuses: character.get(Statuses).list.map((status) => ({ ...status })),
    traits: blueprint.traits.map((trait) => traitView(scope, trait, character)),
    preference: blueprint.preference ? PREFERENCES[blueprint.preference].text : null,
    refusal: actorRefusal(scope, character) ?? null,
    kit: isUnmanned
      ? []
      : blueprintsFor(scope, character).map((data) => abilityInfo({ scope, actor: character }, data)),
    abilities: isCommanded ? character.children.map((ability) => abilityView(scope, ability)) : [],
  };
}

function intentView(scope: BattleScope, actor: Entity, index: number): IntentView {
  const data = intendedAbility(scope, actor);
  const order = index + 1;
  if (!data) return { actor: actor.id, order, ability: null, blows: [], missPercent: 0 };
  const use = { scope, actor };
  const blows = affectedBy(use, data, actor.get(Intent).target).map((target) => {
    const figure = leadEffect(data).figure?.(use, target);
    return { target: target.id, amounts: figure ? Array<number>(figure.times ?? 1).fill(figure.amount) : [] };
  });
  const ability = abilityInfo(use, data);
  return {
    actor: actor.id,
    order,
    ability,
    blows,
    missPercent: data.isAttack ? missPercent(scope, actor) : 0,
  };
}

/** The world as plain data. Each intent is priced by itself: a forecast adds what they do to one another. */
export function projectBattle(scope: BattleScope): BattleView {
  const { round, team, phase, outcome } = scope.root.get(CombatRoot);
  const inProgress = abilityInProgress(scope);
  return {
    round,
    team,
    next: whatComesNext(scope),
    outcome,
    dronesToDeploy: phase === 'deploying' ? dronesToDeploy(scope) : null,
    actions: { left: abilitiesLeft(scope, 'player'), limit: scope.controllers.player.get(Controller).limit },
    aiming: inProgress?.get(Action).stage === 'choosing' ? inProgress.id : null,
    escalation: escalation(scope),
    conditions: scope.root.get(Terms).conditions.map((key) => conditionView(scope, key)),
    characters: everyone(scope).map((character) => characterView(scope, character)),
    intents: outcome ? [] : intenders(scope).map((actor, index) => intentView(scope, actor, index)),
  };
}

export function characterIn(view: BattleView, id: number): CharacterView {
  const character = view.characters.find((candidate) => candidate.id === id);
  if (!character) throw new Error(`There is no character ${id}.`);
  return character;
}
