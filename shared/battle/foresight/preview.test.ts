import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { BATTLE_CONTENT } from '../../content/battle/content.ts';
import { everyBranch } from '../../core/dice.ts';
import { sum } from '../../core/lists.ts';
import { status } from '../effects/status.ts';
import { alpha, hulk, raider } from '../testing/fixtures.ts';
import { anyMatch, anyMoment, anyOutfittedMatch, playersTurn } from '../testing/random-battles.ts';
import { stage } from '../testing/stage.ts';
import { WatchedBattle } from '../watched-battle.ts';
import { factsOf, keyOf } from './facts.ts';

test('a preview gives the odds of whatever is rolled, and rolls nothing', () => {
  expect(stage({ player: [alpha], enemy: [raider] }).preview(alpha, 'Ion', raider)).toEqual([
    'Raider: −5 hull',
    'Raider: Ionised',
    'Raider: Stunned (40%)',
    'Raider: Loses its action (40%)',
  ]);
});

test('it includes reactions and changed intents', () => {
  const battle = stage({ player: [alpha], enemy: [raider, hulk] }).given(raider, status('ionised'));
  expect(battle.preview(alpha, 'Kinetic', raider)).toEqual([
    'Main Rocket: +5% charge',
    'Raider: −10 hull',
    'Raider: Turned',
    'Raider: No longer Ionised',
    'Raider: Misfire',
    'Raider: Shot on Hulk for 10',
  ]);
});

test('it says when the battle would end', () => {
  expect(stage({ player: [alpha], enemy: [hulk] }).preview(alpha, 'Kill', hulk)).toEqual([
    'Hulk: −100 hull',
    'Hulk: Destroyed',
    'Victory',
  ]);
});

test('there is none of an illegal action', () => {
  const battle = stage({ player: [alpha], enemy: [hulk] });
  expect(battle.watched.preview(battle.order(alpha, 'Shot', alpha))).toBeUndefined();
});

test('for every legal action in any state, it equals what the real battle does, odds included', async () => {
  const property = fc.property(fc.oneof(anyMatch, anyOutfittedMatch), anyMoment, (match, moment) => {
    const state = playersTurn(match, moment);
    const hovered = new WatchedBattle(BATTLE_CONTENT, { roll: () => expect.unreachable() }, state);
    const before = hovered.view;
    for (const command of hovered.battle.legalCommands().filter(({ type }) => type === 'use')) {
      const results = everyBranch((dice) => {
        const real = new WatchedBattle(BATTLE_CONTENT, dice, state);
        const events = real.command(command).frames.map(({ event }) => event);
        return { view: real.view, facts: factsOf(before, events, real.view).map(keyOf) };
      });
      const { prospects, likeliest } = hovered.preview(command);
      expect(new Set(prospects.map(keyOf))).toEqual(new Set(results.flatMap(({ result }) => result.facts)));
      for (const prospect of prospects) {
        const odds = sum(results, (branch) =>
          branch.result.facts.includes(keyOf(prospect)) ? branch.odds : 0,
        );
        expect(Math.abs(prospect.percent - 100 * odds)).toBeLessThanOrEqual(1);
      }
      expect(likeliest).toEqual(results.toSorted((a, b) => b.odds - a.odds)[0].result.view);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});
