import type { Entity } from '../../ecs/entity.ts';
import { actorRefusal } from '../abilities/legality.ts';
import { blueprintsFor } from '../abilities/populate.ts';
import { abilityInProgress } from '../abilities/principal.ts';
import { leadEffect, missPercent } from '../abilities/resolve.ts';
import { affectedBy } from '../abilities/targets.ts';
import { intendedAbility, intenders } from '../ai/intents.ts';
import { PREFERENCES } from '../ai/scoring.ts';
import { escalation } from '../combat/damage.ts';
import { blueprintOf, everyone, isTurret, roleOf, teamOf } from '../combat/roster.ts';
import { dronesToDeploy } from '../commands/refusal.ts';
import { isFlagship } from '../model/blueprints.ts';
import {
  Action,
  Banks,
  Character,
  CombatRoot,
  Controller,
  Hull,
  InHangar,
  InPlay,
  Intent,
  Statuses,
  Waiting,
} from '../model/components.ts';
import type { BattleScope } from '../model/scope.ts';
import { abilitiesLeft, whatComesNext } from '../turns/control.ts';
import { abilityInfo, abilityView } from './abilities.ts';
import type { BattleView, CharacterView, IntentView } from './types.ts';

function placeOf(character: Entity): CharacterView['place'] {
  if (character.has(InPlay)) return 'field';
  if (character.has(InHangar)) return 'hangar';
  return character.has(Waiting) ? 'waiting' : 'gone';
}

function characterView(scope: BattleScope, character: Entity): CharacterView {
  const blueprint = blueprintOf(scope, character);
  const { key, ordinal, home, element } = character.get(Character);
  const { points, max, shield } = character.get(Hull);
  const banks = character.find(Banks);
  const turret = isTurret(scope, character);
  const isCommanded = teamOf(character) === 'player' && character.has(InPlay) && !turret;
  return {
    id: character.id,
    key,
    name: ordinal > 1 && !turret ? `${blueprint.name} ${ordinal}` : blueprint.name,
    blurb: blueprint.blurb,
    role: roleOf(character),
    team: teamOf(character),
    home,
    place: placeOf(character),
    size: turret ? 'turret' : isFlagship(blueprint) ? 'flagship' : 'small',
    berth: character.find(InPlay)?.berth ?? null,
    hull: points,
    maxHull: max,
    shield,
    endangered: 0,
    element,
    banks: banks ? { charge: banks.charge, element: banks.element } : null,
    statuses: character.get(Statuses).list.map((status) => ({ ...status })),
    traits: blueprint.traits.map((trait) => ({ key: trait.key, name: trait.name, text: trait.text })),
    preference: blueprint.preference ? PREFERENCES[blueprint.preference].text : null,
    refusal: actorRefusal(scope, character) ?? null,
    kit: turret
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
    characters: everyone(scope).map((character) => characterView(scope, character)),
    intents: outcome ? [] : intenders(scope).map((actor, index) => intentView(scope, actor, index)),
  };
}

export function characterIn(view: BattleView, id: number): CharacterView {
  const character = view.characters.find((candidate) => candidate.id === id);
  if (!character) throw new Error(`There is no character ${id}.`);
  return character;
}
