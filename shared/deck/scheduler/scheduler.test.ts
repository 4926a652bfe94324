import { expect, test } from 'vitest';
import { entityId } from '../../ecs/entity.ts';
import { Deck } from '../deck.ts';
import { hall, stage } from '../testing/stage.ts';
import { defineProc, schedule } from './scheduler.ts';

function withBell() {
  const rung = [];
  const bell = defineProc('bell', { ringer: entityId }, ({ now }, { ringer }) => rung.push([now, ringer]));
  const deck = stage(hall(), { procs: [bell] });
  const pending = () =>
    deck.deck.snapshot().world.entities.flatMap(({ components }) => components.Scheduled ?? []);
  return { deck, rung, pending, ring: (delay, ringer) => schedule(deck.scope, delay, bell, { ringer }) };
}

test('a proc is called on exactly its tick, whatever the phase, and in order within a tick', () => {
  const { deck, rung, ring } = withBell();
  for (const [index, delay] of [7, 3, 1, 4, 5, 3].entries()) ring(delay, index + 1);
  deck.run(20);
  expect(rung).toEqual([
    [1, 3],
    [3, 2],
    [3, 6],
    [4, 4],
    [5, 5],
    [7, 1],
  ]);
});

test('a call is an entity with a tick, a name and ids, and is destroyed once made', () => {
  const { deck, pending, ring } = withBell();
  ring(3, 42);
  deck.run(2);
  expect(pending()).toEqual([{ tick: 3, proc: 'bell', data: { ringer: 42 } }]);
  deck.run(1);
  expect(pending()).toEqual([]);
});

test('a pending call survives a save', () => {
  const { deck, rung, ring } = withBell();
  ring(9, 42);
  deck.run(4);
  const loaded = Deck.restore(deck.scope.content, JSON.parse(JSON.stringify(deck.deck.snapshot())));
  for (let tick = 0; tick < 20; tick++) loaded.tick();
  expect(rung).toEqual([[9, 42]]);
});

test('hits and beams go through it', () => {
  const { deck, pending } = withBell();
  const data = { source: deck.officer(1, 1).id, target: deck.put('dummy', 3, 1).id };
  deck.until(() => pending().length > 0);
  expect(pending()).toMatchObject([
    { proc: 'beam', data },
    { proc: 'hit', data },
  ]);
});
