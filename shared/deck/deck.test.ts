import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playDeck } from '../bots/deck/play.ts';
import { DECK_POLICIES } from '../bots/deck/policies.ts';
import { DECK_CONTENT as content } from '../content/deck/content.ts';
import { drawSkirmish, OBJECTIVES } from '../content/deck/encounters.ts';
import { fingerprint } from '../core/hash.ts';
import { Deck } from './deck.ts';
import { deckSnapshotSchema } from './snapshot.ts';

const schema = deckSnapshotSchema(content);
const reload = (snapshot) => schema.parse(JSON.parse(JSON.stringify(snapshot)));
const start = (objective = 'loot') => Deck.start(content, drawSkirmish('deck', objective), 'deck');

test.for(OBJECTIVES)('a fight to %s is the same when it is saved and loaded every second', (objective) => {
  const match = {
    content,
    setup: drawSkirmish('twin', objective),
    seed: 'twin',
    policy: DECK_POLICIES.planner,
  };
  expect(playDeck({ ...match, reload }).finalState()).toEqual(playDeck(match).finalState());
});

test('mashed input and hovering give the same state as the accepted commands alone', async () => {
  const squad = start()
    .view()
    .squad.map(({ unit }) => unit.id);
  const id = fc.oneof(fc.constantFrom(...squad), fc.integer({ min: -1, max: 70 }));
  const axis = fc.oneof(fc.integer({ min: -2, max: 48 }), fc.constantFrom(NaN, 0.5, Infinity));
  const point = fc.record({ x: axis, y: axis });
  const commands = fc.record({
    type: fc.constantFrom('move', 'attack', 'use', 'stop', 'hold', 'standGround', 'skill', 'autopilot'),
    officers: fc.array(id, { maxLength: 2 }),
    officer: id,
    target: id,
    site: id,
    to: point,
    at: point,
    on: fc.boolean(),
    queue: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(commands, { minLength: 40, maxLength: 60 }), (mashed) => {
      const [wild, calm] = [start(), start()];
      for (const command of mashed) {
        wild.click(command.officers, command.at);
        const refusal = wild.refusal(command);
        expect(wild.command(command).reason).toBe(refusal);
        if (!refusal) calm.command(command);
        for (let tick = 0; tick < 13; tick++) for (const deck of [wild, calm]) deck.tick();
      }
      expect(fingerprint(wild.snapshot())).toBe(fingerprint(calm.snapshot()));
    }),
    { seed: 2, numRuns: 15 },
  );
});

test('a view is plain data', () => {
  const view = start().view();
  expect(JSON.parse(JSON.stringify(view))).toEqual(view);
});

describe('a save is refused', () => {
  const text = JSON.stringify(start().snapshot());

  test.for([
    ['with an unknown weapon', '"weapon":"carbine"', '"weapon":"spoon"'],
    ['with an unknown kind of fighter', '"kind":"gunner"', '"kind":"juggler"'],
    ['with a torn plan', '"rows":["', '"rows":["#'],
    ['with no root', '"DeckRoot":', '"Goal":'],
  ])('%s', ([, sound, damaged]) => {
    expect(schema.safeParse(JSON.parse(text)).success).toBe(true);
    expect(schema.safeParse(JSON.parse(text.replace(sound, damaged))).success).toBe(false);
  });
});

describe('a setup is refused', () => {
  test.for([501, 1, 2.5, NaN, 'many', undefined])('with %s fighters, naming the limit', (fighters) => {
    expect(() => Deck.start(content, { mission: 'melee', fighters, civs: ['pirates'] }, 'seed')).toThrow(
      'whole number from 2 to 500.',
    );
  });

  test.for([
    [{ squad: [] }, 'from 1 to 8 officers'],
    [{ squad: [{ name: 'Ash', class: 'brute' }] }, '"brute" is not an officer'],
    [{ squad: [{ name: 'Ash', class: 'medic', health: 0 }] }, 'from 1 to 100'],
    [{ garrison: ['kraken'] }, '"kraken" is not known'],
  ])('with %j', ([change, reason]) => {
    expect(() => Deck.start(content, { ...drawSkirmish('deck', 'loot'), ...change }, 'seed')).toThrow(reason);
  });
});
