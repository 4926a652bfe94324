import { expect, test } from 'vitest';
import { stage } from '../testing/stage.ts';

function scene() {
  const deck = stage(['....c.....', '.K.../....']);
  const ash = deck.officer(1, 1);
  deck.put('dummy', 9, 1);
  deck.put('salvager', 9, 2);
  return (x, y) => deck.deck.click([ash.id], { x, y });
}

test.for([
  [3.4, 0.8, 'Move', 'move'],
  [8.6, 1.2, 'Attack dummy', 'attack'],
  [9, 2, 'Provoke salvager', 'attack'],
  [2, 2, 'Man station', 'use'],
  [6, 2, 'Seal door', 'use'],
  [5, 1, 'Nobody can stand there.', undefined],
  [-3, 40, 'Nobody can stand there.', undefined],
])('a right-click at %d,%d offers "%s"', ([x, y, label, type]) => {
  const click = scene()(x, y);
  expect([click.label, click.command?.type]).toEqual([label, type]);
});

test('a move says whether it ends in cover from the nearest foe', () => {
  const click = scene();
  expect([click(4, 1).covered, click(6, 1).covered]).toEqual([true, false]);
});
