import { BOARDING_OBJECTIVES, STATIONS } from '../../shared/deck/model/keys.ts';
import type { ChangeKind } from '../../shared/run/model/change.ts';
import { OCCASIONS, type RunEvent } from '../../shared/run/model/content.ts';
import type { Inventory } from './inventory.ts';
import { changesOf, classesOf, fightsOf, keysOf, outside, shipsOf } from './lists.ts';

/** Who refers, to what kind of thing, by which keys, and the keys that there are. */
type Reference = readonly [owner: string, noun: string, keys: readonly string[], known: readonly string[]];

/** The keys that each kind of change may name. The other kinds take none. */
function nameable({
  battle,
  modules,
  encounters,
  finds,
}: Inventory): Partial<Record<ChangeKind, readonly string[]>> {
  return {
    module: keysOf(modules.all),
    loseModule: keysOf(modules.all),
    drone: finds.drones,
    upgrade: keysOf(battle.abilities.all.filter(({ upgraded }) => upgraded)),
    wreckStation: STATIONS,
    weapon: finds.weapons,
    trait: finds.traits,
    injure: finds.injuries,
    battle: keysOf(encounters.all),
    boarding: BOARDING_OBJECTIVES,
  };
}

function* eventReferences(game: Inventory, event: RunEvent): Generator<Reference> {
  const owner = `event "${event.key}"`;
  yield [owner, 'sector', event.sectors ?? [], keysOf(game.sectors)];
  for (const needs of event.choices.flatMap((choice) => choice.needs ?? [])) {
    if ('officer' in needs) yield [owner, 'class', [needs.officer], classesOf(game)];
    if ('trait' in needs) yield [owner, 'trait', [needs.trait], game.finds.traits];
    if ('drone' in needs) yield [owner, 'drone', [needs.drone], game.finds.drones];
  }
  for (const { kind, key, recruit } of changesOf(event)) {
    if (key !== undefined) yield [owner, kind, [key], nameable(game)[kind] ?? []];
    if (recruit) {
      yield [owner, 'class', [recruit.class], classesOf(game)];
      yield [owner, 'trait', recruit.traits, game.finds.traits];
    }
  }
}

function* references(game: Inventory): Generator<Reference> {
  const { battle, deck, finds } = game;
  const conditions = keysOf(battle.conditions.all);
  const rockets = keysOf(game.rockets.all);
  const shipsIn = (role: string): string[] =>
    keysOf(battle.characters.all.filter((ship) => ship.role === role));

  for (const event of game.events.all) yield* eventReferences(game, event);
  for (const sector of game.sectors) {
    yield [`sector "${sector.key}"`, 'encounter', keysOf(fightsOf(sector)), keysOf(game.encounters.all)];
    yield [`sector "${sector.key}"`, 'condition', keysOf(sector.hazards), conditions];
  }
  for (const encounter of game.encounters.all) {
    yield [`encounter "${encounter.key}"`, 'ship', shipsOf(encounter), keysOf(battle.characters.all)];
    yield [`encounter "${encounter.key}"`, 'condition', keysOf(encounter.conditions ?? []), conditions];
  }
  for (const level of game.levels.all) {
    yield [`level "${level.key}"`, 'condition', level.conditions, conditions];
    yield [
      `level "${level.key}"`,
      'level',
      level.after === null ? [] : [level.after],
      keysOf(game.levels.all),
    ];
  }
  for (const { key, unlocks } of game.achievements)
    yield [`achievement "${key}"`, 'rocket or drone', [unlocks], [...rockets, ...finds.drones]];
  for (const { key, drones } of game.rockets.all) yield [`rocket "${key}"`, 'drone', drones, finds.drones];
  for (const [voice, lines] of Object.entries(game.remarks)) {
    yield ['a remark', 'speaker', [voice], [...finds.drones, ...classesOf(game)]];
    yield [`speaker "${voice}"`, 'occasion', Object.keys(lines), OCCASIONS];
  }
  yield ['the run', 'rocket', rockets, shipsIn('Master')];
  yield ['the run', 'drone', finds.drones, shipsIn('Slave')];
  yield ['the run', 'weapon', finds.weapons, keysOf(deck.weapons.all)];
  yield ['the run', 'trait', [...finds.traits, ...finds.injuries], keysOf(deck.traits.all)];
  yield ['the run', 'condition', [game.ambushRule, ...STATIONS, ...keysOf(game.modules.all)], conditions];
}

export function danglingReferences(game: Inventory): string[] {
  return [...references(game)].flatMap(([owner, noun, keys, known]) =>
    outside(keys, known).map((key) => `${owner} names an unknown ${noun} "${key}"`),
  );
}
