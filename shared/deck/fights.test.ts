import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DECK_POLICIES } from '../bots/deck/policies.ts';
import { drawSkirmish } from '../content/deck/encounters.ts';
import { Random } from '../core/random.ts';
import { ascii } from './testing/ascii.ts';
import { fight } from './testing/fight.ts';
import { watchBodies } from './testing/invariants.ts';

function faultsOf(setup, seed, policy) {
  const { deck, scope, events } = fight(setup, seed);
  const player = DECK_POLICIES[policy](deck.plan, Random.seeded(seed, 'player'));
  const check = watchBodies(scope, (id) =>
    [...events('ported'), ...events('revived')].some(({ unit, tick }) => unit === id && tick >= deck.now - 1),
  );
  while (deck.outcome === null) {
    if (deck.now > 6 * 3600) return ['It never ends.'];
    if (deck.now % player.glance === 0)
      player.act({ view: deck.view(), send: (command) => deck.command(command).accepted });
    deck.tick();
    const faults = deck.outcome === null ? check() : [];
    if (faults.length > 0) return [...faults, ascii(deck)];
  }
  return [];
}

describe('every fight ends, and on no tick does anyone jitter, overlap or enter a wall', () => {
  test.for(Object.keys(DECK_POLICIES))('played by %s', async (policy) => {
    await fc.assert(
      fc.asyncProperty(fc.nat(), (number) => {
        expect(faultsOf(drawSkirmish(`${number}`), `${number}`, policy)).toEqual([]);
      }),
      { seed: 3, numRuns: 10, endOnFailure: true },
    );
  });

  test.for([2, 17, 80])('in a melee of %i', (fighters) => {
    const setup = { mission: 'melee', fighters, civs: ['pirates', 'salvagers', 'security'] };
    expect(faultsOf(setup, 'melee', 'idle')).toEqual([]);
  });
});
