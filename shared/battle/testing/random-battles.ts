import * as fc from 'fast-check';
import { randomPlayer } from '../../bots/battle/random.ts';
import { ALL_ENCOUNTERS, BATTLE_CONTENT, STARTING_FLEET } from '../../content/battle/content.ts';
import { DIFFICULTY_RULES } from '../../content/battle/difficulty-rules.ts';
import { MODULES } from '../../content/battle/modules/index.ts';
import { DRONES, ROCKETS } from '../../content/battle/player/index.ts';
import { SECTOR_FIGHTS } from '../../content/battle/sectors/index.ts';
import { STATION_BONUSES } from '../../content/battle/stations.ts';
import { Random } from '../../core/random.ts';
import { Battle } from '../battle.ts';
import { battleDice } from '../combat/rolls.ts';
import { freshFleet } from '../fleet.ts';
import { NO_HISTORY } from '../history.ts';
import type { BattleTerms, EnemyForce, Fleet } from '../model/blueprints.ts';
import type { BattleEvent } from '../model/events.ts';
import type { BattleState } from '../watched-battle.ts';

const enemies = new Set(
  ALL_ENCOUNTERS.all.flatMap(({ opening, waiting = [], hangar = [] }) => [...opening, ...waiting, ...hangar]),
);
const hazards = Object.values(SECTOR_FIGHTS).flatMap((sector) => sector.hazards);
const anyEnemy = fc.constantFrom(...enemies);
const oddMix = fc.record({
  opening: fc.array(anyEnemy, { minLength: 1, maxLength: 5 }),
  waiting: fc.array(anyEnemy, { maxLength: 2 }),
  hangar: fc.array(anyEnemy, { maxLength: 2 }),
});

/** A counterexample would otherwise print every blueprint in full. */
function printedByKey(force: EnemyForce): EnemyForce {
  const groups = [force.opening, force.waiting, force.hangar].map((ships = []) =>
    ships.map(({ key }) => key),
  );
  return Object.assign({ [fc.toStringMethod]: () => JSON.stringify(groups) }, force);
}

export interface Match {
  seed: string;
  enemy: EnemyForce;
  terms: BattleTerms;
  fleet?: Fleet;
}

/** The game's own encounters, and mixes of their ships that no encounter has. */
export const anyMatch: fc.Arbitrary<Match> = fc.record({
  seed: fc.nat().map(String),
  enemy: fc.oneof(fc.constantFrom<EnemyForce>(...ALL_ENCOUNTERS.all), oddMix).map(printedByKey),
  terms: fc.record({
    conditions: fc.subarray(
      [...hazards, ...DIFFICULTY_RULES].map(({ key }) => key),
      { maxLength: 2 },
    ),
    stations: fc.subarray(['helm', 'reactor']),
  }),
});

const anyFleet: fc.Arbitrary<Fleet> = fc
  .record({
    master: fc.constantFrom(...ROCKETS.map(({ key }) => key)),
    drones: fc.shuffledSubarray(
      DRONES.map(({ key }) => key),
      { minLength: 3, maxLength: 4 },
    ),
    upgrades: fc.subarray(DRONES.flatMap(({ kit }) => kit.abilities.map(({ key }) => key))),
  })
  .map(({ master, drones, upgrades }) =>
    freshFleet([master, ...drones].map((key) => BATTLE_CONTENT.characters.get(key))).map((ship) => ({
      ...ship,
      upgrades,
    })),
  );
const anySixModules = fc.noBias(
  fc.shuffledSubarray(
    MODULES.map(({ key }) => key),
    { minLength: 6, maxLength: 6 },
  ),
);

/** A match as late in a run: any rocket, upgraded drones, every station and six modules. */
export const anyOutfittedMatch: fc.Arbitrary<Match> = fc
  .tuple(anyMatch, anyFleet, anySixModules)
  .map(([{ terms, ...match }, fleet, modules]) => {
    const conditions = [...terms.conditions, ...modules, ...STATION_BONUSES.map(({ key }) => key)];
    return { ...match, fleet, terms: { ...terms, conditions } };
  });

/** Early enough that most battles are still being fought. */
export const anyMoment = fc.noBias(fc.integer({ min: 1, max: 30 }));

/** A battle, and a way to make its next move: a random command, or a step. */
export function randomBattle(
  { seed, enemy, terms, fleet = STARTING_FLEET }: Match,
  listen?: (event: BattleEvent) => void,
) {
  const battle = new Battle(BATTLE_CONTENT, battleDice(seed), listen).start(fleet, enemy, terms);
  const luck = Random.seeded(seed, 'player');
  function play(moves: number) {
    for (let move = 0; move < moves && battle.next !== 'end'; move++) {
      if (battle.next === 'player') battle.command(randomPlayer(battle, luck));
      else battle.step();
      if (battle.raidedStation) battle.resume([]);
    }
  }
  return { battle, play };
}

/** The first state, after so many moves, in which the player has a turn. A battle that is over is passed by. */
export function playersTurn(match: Match, moves: number): BattleState {
  const { battle, play } = randomBattle(match);
  play(moves);
  while (battle.next === 'more') battle.step();
  fc.pre(battle.next === 'player');
  return { world: battle.snapshot(), history: NO_HISTORY };
}
