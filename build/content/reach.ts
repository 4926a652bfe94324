import { blueprintOf, everyone } from '../../shared/battle/combat/roster.ts';
import { freshFleet } from '../../shared/battle/fleet.ts';
import type { Encounter } from '../../shared/battle/model/blueprints.ts';
import { playBattle } from '../../shared/bots/battle/play.ts';
import { randomPlayer } from '../../shared/bots/battle/random.ts';
import { itemAt } from '../../shared/core/lists.ts';
import { Random } from '../../shared/core/random.ts';
import { BOARDING_OBJECTIVES, STATIONS } from '../../shared/deck/model/keys.ts';
import { REPUTATION_LIMIT } from '../../shared/run/changes/standing.ts';
import type { EventChoice } from '../../shared/run/model/content.ts';
import type { Inventory } from './inventory.ts';
import { changesOf, fightsOf, keysOf, outside, shipsOf } from './lists.ts';

const DECKS_DRAWN = 40;
const BATTLES_PLAYED = 3;

function encountersReached({ sectors, events, encounters }: Inventory): Encounter[] {
  const ofEvents = events.all
    .flatMap(changesOf)
    .flatMap(({ kind, key }) => (kind === 'battle' && key ? encounters.get(key) : []));
  return [...sectors.flatMap(fightsOf), ...ofEvents];
}

/** Which ships launch others is code rather than data, so battles are played to see who turns up. */
function* shipsLaunched(
  { battle: content, rockets }: Inventory,
  encounters: readonly Encounter[],
): Generator<string> {
  const { key, drones } = itemAt(rockets.all, 0);
  const fleet = freshFleet([key, ...drones].map((ship) => content.characters.get(ship)));
  const terms = { conditions: [], stations: STATIONS };
  for (let game = 0; game < BATTLES_PLAYED; game++) {
    for (const enemy of encounters) {
      const { scope } = playBattle({
        content,
        fleet,
        enemy,
        terms,
        seed: `${enemy.key} ${game}`,
        player: randomPlayer,
      }).battle;
      for (const ship of everyone(scope)) yield blueprintOf(scope, ship).key;
    }
  }
}

function shipsNotReached(game: Inventory, encounters: readonly Encounter[]): string[] {
  const listed = [...keysOf(game.rockets.all), ...game.finds.drones, ...encounters.flatMap(shipsOf)];
  const unseen = new Set(outside(keysOf(game.battle.characters.all), listed));
  for (const key of shipsLaunched(game, encounters)) if (unseen.delete(key) && unseen.size === 0) break;
  return [...unseen];
}

function conditionsReached(game: Inventory, encounters: readonly Encounter[]): string[] {
  return [
    game.ambushRule,
    ...STATIONS,
    ...keysOf(game.modules.all),
    ...game.levels.all.flatMap(({ conditions }) => conditions),
    ...game.sectors.flatMap(({ hazards }) => keysOf(hazards)),
    ...encounters.flatMap(({ conditions = [] }) => keysOf(conditions)),
  ];
}

function* fightersReached({ sectors, drawSquad, drawDeckFight }: Inventory): Generator<string> {
  const random = Random.seeded('content check', 'decks');
  for (let deck = 0; deck < DECKS_DRAWN; deck++) {
    const squad = drawSquad(random);
    const mission = random.pick([...BOARDING_OBJECTIVES, 'defend'] as const);
    const setup = drawDeckFight(random, mission, squad, random.pick(sectors).garrison);
    yield* squad.map((officer) => officer.class);
    yield* setup.mission === 'defend' ? setup.raiders : [...setup.garrison, ...setup.reserves];
  }
}

function levelsReached({ levels }: Inventory): Set<string | null> {
  const open = new Set<string | null>([null]);
  // A set is iterated as it grows, so this climbs the whole ladder.
  for (const won of open) for (const { key, after } of levels.all) if (after === won) open.add(key);
  return open;
}

function isOutOfReach({ needs, outcomes }: EventChoice): boolean {
  const asksTooMuch =
    needs !== undefined && 'reputation' in needs && Math.abs(needs.reputation) > REPUTATION_LIMIT;
  return asksTooMuch || outcomes.some(({ percent = 100 }) => percent <= 0);
}

/** It plays the content, and so needs every reference to hold. */
export function unreachable(game: Inventory): string[] {
  const encounters = encountersReached(game);
  // An officer's allies come with a skill or an objective rather than with a garrison.
  const fighters = game.deck.fighters.all.filter(({ civ, skill }) => civ !== 'officers' || skill);
  const openLevels = levelsReached(game);
  const strays = {
    encounter: outside(keysOf(game.encounters.all), [...keysOf(encounters), ...game.skirmishes]),
    ship: shipsNotReached(game, encounters),
    condition: outside(keysOf(game.battle.conditions.all), conditionsReached(game, encounters)),
    fighter: outside(keysOf(fighters), fightersReached(game)),
    level: keysOf(game.levels.all).filter((key) => !openLevels.has(key)),
    event: keysOf(game.events.all.filter(({ sectors }) => sectors?.length === 0)),
    'part of event': keysOf(game.events.all.filter(({ choices }) => choices.some(isOutOfReach))),
    'picture of module': outside(Object.keys(game.art.module), keysOf(game.modules.all)),
    'picture of event': outside(Object.keys(game.art.event), keysOf(game.events.all)),
  };
  return Object.entries(strays).flatMap(([noun, keys]) =>
    keys.map((key) => `no run reaches ${noun} "${key}"`),
  );
}
