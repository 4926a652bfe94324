import type { Entity } from '../../ecs/entity.ts';
import type { FighterBlueprint } from '../model/blueprints.ts';
import { Busy } from '../model/busy.ts';
import {
  Aggressor,
  Body,
  CIVS,
  Fighter,
  Officer,
  Orders,
  Salvage,
  Vulnerable,
  Walker,
  Worker,
} from '../model/components.ts';
import type { DeckScope } from '../model/scope.ts';
import type { OfficerSetup } from '../model/setup.ts';
import { addTrait } from './traits.ts';

/** How often anyone may flee, heal or port, so that no fight goes round for ever. */
const ESCAPES = { flee: 2, heal: 1, port: 2, none: 0 } as const;

/** The tile must be vacant. */
export function spawnFighter(scope: DeckScope, blueprint: FighterBlueprint, tile: number): Entity {
  const { key, name, civ, weapon, armour, might, pace, recourse, traits = [], jobs = [] } = blueprint;
  const entity = scope.world
    .spawn()
    .set(CIVS[civ])
    .set(Fighter, { kind: key, name, traits: traits.map((trait) => trait.key) })
    .set(Body, { tile, from: tile, facing: tile + 1, poseSince: scope.now })
    .set(Busy, {})
    .set(Vulnerable, { armour, recourse, escapes: ESCAPES[recourse] });
  if (weapon) entity.set(Aggressor, { weapon: weapon.key, might });
  if (pace !== null) entity.set(Walker, { pace }).set(Worker, { jobs });
  if (civ === 'salvagers') scope.root.edit(Salvage).aboard++;
  scope.crowd.add(entity);
  return entity;
}

export function spawnOfficer(scope: DeckScope, setup: OfficerSetup, tile: number): Entity {
  const { fighters, weapons, traits } = scope.content;
  const blueprint = fighters.get(setup.class);
  const weapon = setup.weapon === undefined ? blueprint.weapon : weapons.get(setup.weapon);
  const officer = spawnFighter(scope, { ...blueprint, name: setup.name, weapon }, tile);
  for (const key of [...(setup.traits ?? []), ...(setup.injury ? [setup.injury] : [])]) {
    addTrait(officer, traits.get(key));
  }
  if (setup.health !== undefined) officer.edit(Vulnerable).health = setup.health;
  return officer.set(Officer, {}).set(Orders, {});
}
