import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { BATTLE_CONTENT } from '../../content/battle/content.ts';
import { sum } from '../../core/lists.ts';
import { anyMatch, anyMoment, anyOutfittedMatch, playersTurn } from '../testing/random-battles.ts';
import { characterIn } from '../view/project.ts';
import { WatchedBattle } from '../watched-battle.ts';

const NO_CHANCE_COMES_OFF = { roll: () => 0 };

test('in any state, the numbers on the intents are those that then land', async () => {
  const property = fc.property(fc.oneof(anyMatch, anyOutfittedMatch), anyMoment, (match, moment) => {
    const watched = new WatchedBattle(BATTLE_CONTENT, NO_CHANCE_COMES_OFF, playersTurn(match, moment));
    const shown = watched.view;
    const events = [];
    watched.command({ type: 'endTurn' });
    while (watched.battle.next === 'more' && watched.battle.round === shown.round) {
      events.push(...watched.step().map(({ event }) => event));
    }

    const befell = (who, ...types) => events.some((event) => event.who === who && types.includes(event.type));
    const kept = shown.intents.filter(
      ({ actor, ability }) =>
        ability?.kind === 'attack' &&
        !befell(actor, 'intentChanged', 'intentRedirected', 'intentLost', 'refreshed'),
    );
    for (const { actor, blows, missPercent } of kept) {
      const deed = events.find(({ type, who }) => type === 'ability' && who === actor);
      // Only a death, or the end of the battle, can stop an intent without a word.
      expect(
        deed?.missPercent ?? (befell(actor, 'destroyed', 'crippled') || watched.battle.next === 'end'),
      ).toBe(deed ? missPercent : true);
      for (const { target, amounts } of blows.filter((blow) => deed?.targets.includes(blow.target))) {
        const landed = events.filter(
          (event) => event.cause === 'attack' && event.source === actor && event.who === target,
        );
        // A friend's blast can destroy a target just before the hit on it.
        if (landed.length === 0 && befell(target, 'destroyed')) continue;
        expect(landed.map(({ amount }) => amount)).toEqual(amounts);
      }
    }
    for (const { id, hull, endangered } of shown.characters) {
      const mended = sum(events, (event) =>
        event.type === 'repaired' && event.who === id ? event.amount : 0,
      );
      const left = characterIn(watched.view, id).hull;
      expect(endangered).toBe(left === 0 ? hull : Math.min(hull, hull + mended - left));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
