import { expect, test } from 'vitest';
import { heal } from '../combat/health.ts';
import { ignite } from '../hazards/fire.ts';
import { Hunter, Vulnerable } from '../model/components.ts';
import { watchBodies } from '../testing/invariants.ts';
import { stage } from '../testing/stage.ts';

const move = (x, y, queue = false) => ({ type: 'move', to: { x, y }, queue });

test('an order shows, with its route, before any tick is played', () => {
  const deck = stage();
  const ash = deck.officer(1, 1);
  deck.order(ash, move(3, 1));
  deck.order(ash, move(3, 3, true));
  expect(deck.deck.view().squad[0]).toMatchObject({
    unit: { activity: 'Moving' },
    orders: [
      {
        type: 'move',
        route: [
          { x: 2, y: 1 },
          { x: 3, y: 1 },
        ],
      },
      {
        type: 'move',
        route: [
          { x: 3, y: 2 },
          { x: 3, y: 3 },
        ],
      },
    ],
  });
});

test('queued orders are done in turn without a pause, and a new one replaces them', () => {
  const deck = stage();
  const ash = deck.officer(1, 1);
  deck.order(ash, move(9, 9));
  deck.order(ash, move(3, 1));
  deck.order(ash, move(3, 3, true));
  expect(deck.until(() => deck.see(ash).x === 3)).toBe(40);
  expect(deck.until(() => deck.see(ash).y === 3)).toBe(40);
});

test('officers who are sent to one tile each get their own', () => {
  const deck = stage();
  const squad = [1, 2, 3, 4].map((y) => deck.officer(1, y));
  deck.order(squad, move(10, 5));
  deck.run(400);
  const away = squad.map(deck.see).map(({ x, y }) => Math.abs(x - 10) + Math.abs(y - 5));
  expect(away.sort((a, b) => a - b)).toEqual([0, 1, 1, 1]);
});

test('an attack order gives the aggressor its target, although another is nearer', () => {
  const deck = stage();
  const ash = deck.officer(1, 1);
  deck.put('dummy', 2, 2);
  const far = deck.put('dummy', 15, 1);
  deck.order(ash, { type: 'attack', target: far.id });
  deck.until(() => !far.alive);
  expect(new Set(deck.events('hit').map(({ target }) => target))).toEqual(new Set([far.id]));
});

test('an order resumes after a flinch and a flight', () => {
  const deck = stage();
  const ash = deck.officer(1, 1);
  deck.order(ash, move(18, 8));
  deck.run(50);
  deck.wound(ash, 20).struck = true;
  deck.until(() => deck.see(ash).activity === 'Fleeing');
  deck.run(1200);
  expect(deck.see(ash)).toMatchObject({ x: 18, y: 8 });
});

test('a holding officer fires, and the hold outlasts five minutes of bait, flinches, flights and fires', () => {
  const deck = stage();
  const ash = deck.officer(5, 5);
  deck.order(ash, { type: 'hold', on: true });
  deck.put('dummy', 12, 5);
  const words = new Set();
  for (let round = 0; round < 10; round++) {
    deck.put('pirate', 1, 1);
    if (round % 3 === 2) ignite(deck.scope, deck.tile(5, 5), { life: 200, vigour: 0 });
    deck.run(1800, () => {
      words.add(deck.see(ash).activity);
      if (ash.get(Vulnerable).health < 15) heal(deck.scope, ash, 100);
    });
    expect(deck.see(ash)).toMatchObject({ x: 5, y: 5, activity: 'Holding' });
  }
  expect([...words]).toEqual(expect.arrayContaining(['Attacking', 'Flinching', 'Fleeing', 'Burning']));
});

test('standing ground turns off fleeing', () => {
  const deck = stage();
  const ash = deck.officer(5, 5);
  deck.order(ash, { type: 'standGround', on: true });
  deck.wound(ash, 10);
  deck.run(60);
  expect(deck.see(ash)).toMatchObject({ x: 5, y: 5, activity: 'Idle' });
});

test('two squads cross a one-tile door both ways, without overlapping', () => {
  const deck = stage(['.....#.....', '.....#.....', '.....+.....', '.....#.....', '.....#.....']);
  const [west, east] = [2, 10].map((x) => [1, 2, 4, 5].map((y) => deck.officer(x, y)));
  deck.order(west, move(10, 3));
  deck.order(east, move(2, 3));
  const check = watchBodies(deck.scope, () => false);
  const faults = [];
  deck.run(720, () => faults.push(...check()));
  expect(faults).toEqual([]);
  expect([...west, ...east].map((officer) => deck.see(officer).x > 6)).toEqual([
    true,
    true,
    true,
    true,
    false,
    false,
    false,
    false,
  ]);
});

test('one who holds a doorway lets a friend through, and goes back', () => {
  const deck = stage(['../..']);
  const [ash, bo] = [deck.officer(3, 1), deck.officer(1, 1)];
  deck.order(ash, { type: 'hold', on: true });
  deck.order(bo, move(5, 1));
  deck.run(240);
  expect([deck.see(ash).x, deck.see(bo).x]).toEqual([3, 5]);
});

test('a move that a foe blocks is dropped, and the officer fights', () => {
  const deck = stage(['.....']);
  const ash = deck.officer(1, 1);
  deck.put('anvil', 3, 1);
  deck.order(ash, move(5, 1));
  deck.run(120);
  expect(deck.events('orderDropped')).toHaveLength(1);
  expect(deck.see(ash).activity).toBe('Attacking');
});

test('a sealed door keeps a pirate out until it is cut', () => {
  const deck = stage(['../..........']);
  const ash = deck.officer(2, 1);
  deck.order(ash, { type: 'use', site: deck.siteAt(3, 1).id });
  const pirate = deck.put('pirate', 13, 1).set(Hunter, { alerted: true });
  deck.until(() => deck.see(pirate).activity === 'Cutting');
  expect(deck.until(() => deck.events('hit').length > 0)).toBeGreaterThanOrEqual(300);
  expect(deck.events('door').map(({ state }) => state)).toEqual(['sealed', 'cut']);
});
