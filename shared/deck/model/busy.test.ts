import { describe, expect, test } from 'vitest';
import { defineComponent } from '../../ecs/component.ts';
import { World } from '../../ecs/world.ts';
import { z } from '../../zod.ts';
import { Deck } from '../deck.ts';
import { defineMachine, letGo, takeControl } from '../machines/control.ts';
import { hall, stage } from '../testing/stage.ts';
import { Busy, claim, holds, release } from './busy.ts';
import { Vulnerable, Worker } from './components.ts';
import { LADDER } from './ladder.ts';

describe('Busy', () => {
  function held() {
    const entity = new World([Busy]).spawn().set(Busy, {});
    claim(entity, 'holder', 5, 7);
    return entity;
  }

  test.for([
    [4, 'holder'],
    [5, 'holder'],
    [6, 'rival'],
  ])('a claim at %i against 5 leaves it with the %s', ([priority, owner]) => {
    const entity = held();
    expect(claim(entity, 'rival', priority)).toBe(owner === 'rival');
    expect(holds(entity, owner)).toBe(true);
  });

  test('the owner may change its own target', () => {
    const entity = held();
    claim(entity, 'holder', 5, 9);
    expect({ ...entity.get(Busy) }).toMatchObject({ owner: 'holder', priority: 5, target: 9 });
  });

  test('only the owner can release it', () => {
    const entity = held();
    release(entity, 'rival');
    expect(holds(entity, 'holder')).toBe(true);
    release(entity, 'holder');
    expect(claim(entity, 'rival', 1)).toBe(true);
  });
});

/** Highest first: the word for each rung, and how to give an officer cause to be on it. */
const RUNGS = [
  ['Flinching', (_, ash) => (ash.edit(Vulnerable).struck = true)],
  ['Fleeing', (deck, ash) => deck.wound(ash, 10)],
  ['Moving', (deck, ash) => deck.order(ash, { type: 'move', to: { x: 12, y: 2 } })],
  ['Attacking', (deck, ash) => deck.put('anvil', deck.see(ash).tile.x + 1, 4)],
  ['Eating', (_, ash) => ash.edit(Worker).jobs.push('eat')],
  [
    'Working',
    (deck, ash) => Object.assign(ash.edit(Worker), { post: deck.siteAt(1, 1).id }).jobs.push('man'),
  ],
];
const PAIRS = RUNGS.flatMap((higher, index) =>
  RUNGS.slice(index + 1).map((lower) => [higher[0], lower[0], higher[1], lower[1]]),
);

function aboard(parts) {
  const deck = stage(['K...........', '............', 'T...........', ...hall(12, 3)], parts);
  const ash = deck.officer(1, 2);
  return { deck, ash, word: () => deck.see(ash).activity };
}

describe('the ladder', () => {
  test.for(PAIRS)('%s takes over from %s', ([higher, lower, causeHigher, causeLower]) => {
    const { deck, ash, word } = aboard();
    causeLower(deck, ash);
    deck.until(() => word() === lower);
    causeHigher(deck, ash);
    expect(deck.until(() => word() === higher)).toBeLessThanOrEqual(higher === 'Eating' ? 60 : 5);
  });

  test.for(PAIRS)('%s does not yield to %s', ([higher, , causeHigher, causeLower]) => {
    const { deck, ash, word } = aboard();
    causeHigher(deck, ash);
    deck.until(() => word() === higher);
    causeLower(deck, ash);
    const words = new Set();
    deck.run(higher === 'Flinching' ? 9 : 70, () => words.add(word()));
    expect([...words]).toEqual([higher]);
  });
});

describe('a new machine', () => {
  const Devout = defineComponent('Devout', { prayers: z.int() });
  const praying = defineMachine({
    key: 'prayer',
    component: Devout,
    word: () => 'Praying',
    think(scope, entity) {
      if (entity.get(Devout).prayers === 0) letGo(scope, entity, 'prayer');
      else if (takeControl(scope, entity, 'prayer', LADDER.needs + 5)) entity.edit(Devout).prayers--;
    },
  });

  test('takes its place on the ladder, with no other being edited', () => {
    const { deck, ash, word } = aboard({ machines: [praying] });
    const words = [];
    const watch = (ticks) => deck.run(ticks, () => word() !== words.at(-1) && words.push(word()));
    new Map(RUNGS).get('Working')(deck, ash);
    deck.run(10);
    watch(5);
    ash.set(Devout, { prayers: 10 });
    watch(20);
    deck.wound(deck.put('dummy', 3, 2), 10);
    watch(240);
    expect(words.filter((other) => other !== 'Idle')).toEqual([
      'Working',
      'Praying',
      'Attacking',
      'Praying',
      'Working',
    ]);
  });

  test('is saved with the rest', () => {
    const { deck, ash } = aboard({ machines: [praying] });
    ash.set(Devout, { prayers: 10 });
    const twin = Deck.restore(deck.scope.content, deck.deck.snapshot());
    deck.run(10, () => twin.tick());
    expect(twin.view().units[0].activity).toBe('Praying');
  });
});
