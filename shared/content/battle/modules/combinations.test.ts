import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { inPlay } from '../../../battle/combat/roster.ts';
import { Hull } from '../../../battle/model/components.ts';
import { anyOutfittedMatch, randomBattle, type Match } from '../../../battle/testing/random-battles.ts';
import { MODULES } from './index.ts';

const LONGEST_BATTLE = 1000;

/** Any hull that was ever out of bounds, and then what the battle waits for. */
function upshotOf(match: Match) {
  const { battle, play } = randomBattle(match);
  const badHulls = [];
  for (let move = 0; move < LONGEST_BATTLE && battle.next !== 'end'; move++) {
    play(1);
    const hulls = inPlay(battle.scope).map((ship) => ship.get(Hull));
    badHulls.push(
      ...hulls.filter(({ points, max }) => !Number.isInteger(points) || points < 1 || points > max),
    );
  }
  return [...badHulls, battle.next];
}

test('any battle ends, with any six modules', async () => {
  const property = fc.property(anyOutfittedMatch, (match) => {
    expect(upshotOf(match)).toEqual(['end']);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test('and with all of them at once, where every pair meets', async () => {
  const conditions = MODULES.map(({ key }) => key);
  const property = fc.property(anyOutfittedMatch, (match) => {
    expect(upshotOf({ ...match, terms: { ...match.terms, conditions } })).toEqual(['end']);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
