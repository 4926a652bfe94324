import { expect, test } from 'vitest';
import { distance } from '../../core/geometry.ts';
import { heal } from '../combat/health.ts';
import { strike } from '../combat/strike.ts';
import { ignite } from '../hazards/fire.ts';
import { Vulnerable } from '../model/components.ts';
import { hall, stage, testGun } from '../testing/stage.ts';

function victim(fields = {}, seed = 'stage') {
  const deck = stage(hall(30, 15), {}, seed);
  const unit = deck.put('dummy', 10, 8);
  Object.assign(unit.edit(Vulnerable), { escapes: 2, ...fields });
  const hit = (least, most = least) =>
    strike(
      deck.scope,
      { source: 999, weapon: { ...testGun, damage: [least, most] }, origin: deck.tile(7, 8), might: 1 },
      unit,
    );
  return { deck, unit, hit, now: () => deck.see(unit) };
}

test('health runs from 100 to 0', () => {
  const { deck, unit, hit, now } = victim();
  heal(deck.scope, unit, 50);
  expect(now().health).toBe(100);
  hit(99);
  expect(now().health).toBe(1);
  hit(50);
  expect(deck.events('died')).toMatchObject([{ unit: unit.id, kind: 'dummy', at: { x: 10, y: 8 } }]);
});

test('a hit subtracts a random amount within the range of the weapon', () => {
  const { deck, hit, now } = victim();
  for (let count = 0; count < 24; count++) hit(2, 4);
  const amounts = deck.events('hit').map(({ amount }) => amount);
  expect(new Set(amounts)).toEqual(new Set([2, 3, 4]));
  expect(now().health).toBe(amounts.reduce((left, amount) => left - amount, 100));
});

test('armour takes its share', () => {
  const { hit, now } = victim({ armour: 0.25 });
  hit(40);
  expect(now().health).toBe(70);
});

test.for([
  [90, 33],
  [50, 66],
  [20, 100],
])('after a hit of %i it waits, and then regenerates to %i', ([amount, ceiling]) => {
  const { deck, hit, now } = victim();
  hit(amount);
  deck.run(180);
  expect(now().health).toBe(100 - amount);
  deck.run(900);
  expect(now().health).toBe(ceiling);
});

test('a flinch lasts at most 12 ticks, and steady fire cannot freeze anyone', () => {
  const { deck, hit, now } = victim();
  let poses = '';
  deck.run(270, () => {
    if (deck.deck.now % 3 === 0) hit(1);
    poses += now().pose === 'flinch' ? 'F' : '.';
  });
  const flinches = poses.match(/F+/g).map(({ length }) => length);
  expect(Math.max(...flinches)).toBeLessThanOrEqual(12);
  expect(poses).not.toMatch(/F\.{1,59}F/);
});

test('at low health it flees on a random walk, away from the attacker', () => {
  const ends = ['a', 'b', 'c', 'd'].map((seed) => {
    const { deck, hit, now } = victim({ recourse: 'flee' }, seed);
    hit(80);
    deck.run(200);
    expect(now().activity).toBe('Fleeing');
    expect(distance(now(), { x: 7, y: 8 })).toBeGreaterThan(6);
    return `${now().x},${now().y}`;
  });
  expect(new Set(ends).size).toBeGreaterThan(1);
});

test('it flees below one mark, returns at a higher one, and does so only twice', () => {
  const { deck, unit, now } = victim({ recourse: 'flee' });
  const fleesAt = (health) => {
    deck.wound(unit, health);
    deck.run(10);
    return now().activity === 'Fleeing';
  };
  expect([28, 24, 28, 33, 24, 33, 24].map(fleesAt)).toEqual([false, true, true, false, true, false, false]);
});

test('at low health it may heal instead', () => {
  const { deck, hit, now } = victim({ recourse: 'heal' });
  hit(80);
  deck.until(() => now().activity === 'Healing');
  deck.run(100);
  expect(now()).toMatchObject({ health: 70, x: 10, y: 8, activity: 'Idle' });
});

test('at low health it may port away instead', () => {
  const { deck, hit, now } = victim({ recourse: 'port' });
  hit(80);
  deck.until(() => deck.events('ported').length > 0);
  expect(distance(now(), { x: 10, y: 8 })).toBeGreaterThanOrEqual(6);
});

test('it steps out of a fire', () => {
  const { deck, now } = victim();
  ignite(deck.scope, deck.tile(10, 8), { life: 600, vigour: 0 });
  deck.run(60);
  expect(distance(now(), { x: 10, y: 8 })).toBe(1);
});
