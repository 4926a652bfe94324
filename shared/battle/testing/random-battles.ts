import * as fc from 'fast-check';
import { randomPlayer } from '../../bots/battle/random.ts';
import { BATTLE_CONTENT, STARTING_FLEET } from '../../content/battle/content.ts';
import { ENCOUNTERS } from '../../content/battle/encounters.ts';
import { Random } from '../../core/random.ts';
import { Battle } from '../battle.ts';
import { battleDice } from '../combat/rolls.ts';
import { NO_HISTORY } from '../history.ts';
import type { EnemyForce } from '../model/blueprints.ts';
import type { BattleEvent } from '../model/events.ts';
import type { BattleState } from '../watched-battle.ts';

const playerKeys = new Set([...STARTING_FLEET.map(({ key }) => key), 'gunner']);
const enemies = BATTLE_CONTENT.characters.all.filter(({ key }) => !playerKeys.has(key));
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
}

/** The game's own encounters, and mixes of their ships that no encounter has. */
export const anyMatch: fc.Arbitrary<Match> = fc.record({
  seed: fc.nat().map(String),
  enemy: fc.oneof(fc.constantFrom<EnemyForce>(...ENCOUNTERS.all), oddMix).map(printedByKey),
});

/** Early enough that most battles are still being fought. */
export const anyMoment = fc.noBias(fc.integer({ min: 1, max: 30 }));

/** A battle, and a way to make its next move: a random command, or a step. */
export function randomBattle({ seed, enemy }: Match, listen?: (event: BattleEvent) => void) {
  const battle = new Battle(BATTLE_CONTENT, battleDice(seed), listen).start(STARTING_FLEET, enemy);
  const luck = Random.seeded(seed, 'player');
  function play(moves: number) {
    for (let move = 0; move < moves && battle.next !== 'end'; move++) {
      if (battle.next === 'player') battle.command(randomPlayer(battle, luck));
      else battle.step();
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
